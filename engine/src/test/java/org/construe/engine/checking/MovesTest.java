package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;

class MovesTest {
  @Test
  void aWordThatGoesAndComesBackIsOneChangeEvenAsASecondChoice() {
    String sentence = "Say where is he.";
    var deletion = new Change(new Span(9, 12), "", 0.9);
    var insertion = new Change(new Span(15, 15), " was", 0.4, List.of(" is"), false);

    assertThat(Moves.joinedIn(sentence, List.of(deletion, insertion)))
        .singleElement()
        .extracting(move -> move.applyTo(sentence))
        .isEqualTo("Say where he is.");
  }

  @Test
  void twoOppositeSlipsAreNoMove() {
    List<Change> slips =
        List.of(new Change(new Span(0, 1), "an", 0.9), new Change(new Span(10, 12), "a", 0.8));

    assertThat(Moves.joinedIn("a owl and an cat", slips)).isEqualTo(slips);
  }
}
