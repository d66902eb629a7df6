package org.construe.inventory.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.construe.inventory.language.Variant.AMERICAN;
import static org.construe.inventory.language.Variant.ANY;
import static org.construe.inventory.language.Variant.BRITISH;

import org.construe.inventory.language.Speller;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellerTest {
  private final Speller speller = Languages.ENGLISH.speller();

  @ParameterizedTest
  @CsvSource({
    "colour, true, false",
    "color, false, true",
    "organise, true, false",
    "organize, true, true",
    "surprize, false, false",
    "london, false, false"
  })
  void knowsWhereASpellingIsRight(String word, boolean british, boolean american) {
    assertThat(speller.accepts(word, BRITISH)).isEqualTo(british);
    assertThat(speller.accepts(word, AMERICAN)).isEqualTo(american);
    assertThat(speller.accepts(word, ANY)).isEqualTo(british || american);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "House",
        "LONDON",
        "won’t",
        "n't",
        "teacher's",
        "well-known",
        "café",
        "B2",
        "?",
        "语法",
        ""
      })
  void acceptsWordsAsTheyAreWrittenAndWhatIsNoWord(String word) {
    assertThat(speller.accepts(word, ANY)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "cyberteacher, true",
    "Microlessons, true",
    "nonreaders, true",
    "eTickets, true",
    "iLearn, true",
    "eTikets, false",
    "eschool, false",
    "nonsence, false",
    "autority, false",
    "telefone, false",
    "multimillionare, false"
  })
  void tellsANewWordFromASlipInOneWithTheSamePrefix(String word, boolean coined) {
    assertThat(speller.isCoined(word, ANY)).isEqualTo(coined);
  }

  @ParameterizedTest
  @CsvSource({
    "freind, friend",
    "Becuase, Because",
    "RECIEVE, RECEIVE",
    "tomorow, tomorrow",
    "buyed, bought",
    "childs, children",
    "alot, a lot",
    "dont, don't",
    "english, English"
  })
  void suggestsTheLikeliestWordFirst(String typed, String meant) {
    assertThat(speller.suggestions(typed, ANY)).first().isEqualTo(meant);
  }

  @Test
  void suggestsTheChosenVariant() {
    assertThat(speller.suggestions("favorite", BRITISH)).first().isEqualTo("favourite");
    assertThat(speller.suggestions("favourit", AMERICAN))
        .contains("favorite")
        .doesNotContain("favourite");
  }

  @Test
  void offersNothingCoarseAndNothingForAJumble() {
    assertThat(speller.suggestions("shitt", ANY)).isNotEmpty().doesNotContain("shit", "shitty");
    assertThat(speller.suggestions("ab".repeat(5_000), ANY)).isEmpty();
    assertThat(speller.accepts("ab".repeat(5_000), ANY)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "Neighbour, neighbor, true",
    "centre, center, true",
    "realise, realize, true",
    "analyse, analyze, true",
    "travelled, traveled, true",
    "defence, defense, true",
    "paediatric, pediatric, true",
    "learnt, learned, true",
    "got, gotten, true",
    "towards, toward, true",
    "grey, gray, true",
    "four, for, false",
    "filled, filed, false",
    "hopping, hoping, false",
    "advice, advise, false",
    "was, were, false",
    "surprise, surprize, false",
    "colour, colour, false"
  })
  void tellsVariantsFromDifferentWords(String a, String b, boolean expected) {
    assertThat(speller.areVariants(a, b)).isEqualTo(expected);
    assertThat(speller.areVariants(b, a)).isEqualTo(expected);
  }
}
