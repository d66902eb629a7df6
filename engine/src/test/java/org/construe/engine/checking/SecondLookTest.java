package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;

class SecondLookTest {
  private static final String SENTENCE = "He go to shop";
  private static final Change GOES = new Change(new Span(3, 5), "goes", 0.9);

  @Test
  void aLaterChangeIsCarriedBackToTheOriginal() {
    assertThat(withLater(new Change(new Span(10, 10), " the", 0.8)))
        .containsExactly(GOES, new Change(new Span(8, 8), " the", 0.8));
  }

  @Test
  void aChangeToAChangeBecomesOne() {
    assertThat(withLater(new Change(new Span(3, 7), "went", 0.8)))
        .containsExactly(new Change(new Span(3, 5), "went", 0.8));
  }

  @Test
  void aChangeThatWouldBeUndoneIsNotMade() {
    assertThat(Change.applyAll(withLater(new Change(new Span(3, 7), "go", 0.8)), SENTENCE))
        .isEqualTo(SENTENCE);
  }

  private static List<Change> withLater(Change later) {
    return SecondLook.at(
        SENTENCE,
        List.of(GOES),
        corrected -> {
          assertThat(corrected).isEqualTo("He goes to shop");
          return List.of(later);
        });
  }
}
