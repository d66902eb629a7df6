package org.construe.inventory.english;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.construe.inventory.english.Lexicon.Reading;
import org.construe.inventory.language.Upos;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;

class LexiconTest {
  private final Lexicon lexicon = Lexicon.shared();

  @Test
  void readsAFormInEveryWay() {
    assertThat(lexicon.readings("Saw"))
        .contains(new Reading("see", "VBD"), new Reading("saw", "NN"));
    assertThat(lexicon.tags("advice")).containsExactly("NN");
    assertThat(lexicon.lemmas("n’t")).containsExactly("not");
  }

  @Test
  void hasNoReadingOfANonWord() {
    for (String form : new String[] {"goed", "", "a+b", "\uD83D", "语法"}) {
      assertThat(lexicon.readings(form)).isEmpty();
    }
  }

  @Test
  void choosesTheLemmaByTheTag() {
    assertThat(lexicon.lemma(new Word(new Span(0, 3), "saw", Upos.VERB, "VBD"))).isEqualTo("see");
    assertThat(lexicon.lemma(new Word(new Span(0, 3), "saw", Upos.NOUN, "NN"))).isEqualTo("saw");
  }

  @Test
  void inflectsALemma() {
    assertThat(lexicon.forms("learn", "VBD")).containsExactlyInAnyOrder("learned", "learnt");
    assertThat(lexicon.forms("be", "VBP")).containsExactlyInAnyOrder("am", "are");
    assertThat(lexicon.forms("be", "VBZ")).containsExactly("is");
    assertThat(lexicon.forms("furniture", "NN")).containsExactly("furniture");
  }

  @Test
  void knowsWhatCannotBeCounted() {
    assertThat(lexicon.isUncountable("homework")).isTrue();
    assertThat(lexicon.isUncountable("colour")).isFalse();
  }

  @Test
  void servesManyThreads() {
    assertThat(IntStream.range(0, 2000).parallel().mapToObj(_ -> lexicon.lemmas("went")))
        .allSatisfy(lemmas -> assertThat(lemmas).containsExactly("go"));
  }
}
