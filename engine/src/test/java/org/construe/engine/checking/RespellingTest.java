package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.engine.Sensitivity;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.language.Tense;
import org.construe.inventory.language.Variant;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RespellingTest {
  /** Suspects every word alike, and would much rather write one word than any other. */
  private record StandIn(double suspicion, String favourite) implements Respelling.Judge {
    @Override
    public double suspicionOf(int word) {
      return suspicion;
    }

    @Override
    public double[] logChancesOf(List<String> respelt) {
      return respelt.stream()
          .mapToDouble(each -> Scraps.in(each).contains(favourite) ? 0 : -20)
          .toArray();
    }
  }

  @Test
  void theNetworkChoosesAmongTheDictionarysWords() {
    assertThat(respelt("I saw the hourse.", Variant.ANY, new StandIn(0.9, "horse")))
        .isEqualTo("I saw the horse.");
    assertThat(respelt("I saw the hourse.", Variant.ANY, new StandIn(0.9, "house")))
        .isEqualTo("I saw the house.");
  }

  @Test
  void aNearWordBeatsAFarOneThatTheNetworkLikesALittleMore() {
    var judge =
        new Respelling.Judge() {
          @Override
          public double suspicionOf(int word) {
            return 0.9;
          }

          @Override
          public double[] logChancesOf(List<String> respelt) {
            return respelt.stream()
                .mapToDouble(each -> each.contains("position") ? 0 : -4)
                .toArray();
          }
        };

    assertThat(respelt("We must cut polution.", Variant.ANY, judge))
        .isEqualTo("We must cut pollution.");
  }

  @Test
  void aNegativeThatLacksOnlyItsApostropheIsNoOtherWord() {
    assertThat(respelt("They dont have it.", Variant.ANY, new StandIn(0.9, "donut")))
        .isEqualTo("They don't have it.");
  }

  @Test
  void aMisspeltAdverbStaysAnAdverb() {
    assertThat(respelt("It was brutaly cold.", Variant.ANY, new StandIn(0.9, "")))
        .isEqualTo("It was brutally cold.");
    assertThat(Languages.ENGLISH.speller().slipsBetween("brutaly", "brutal")).isGreaterThan(2);
  }

  @Test
  void twoSlipsInATitleAreNoForeignName() {
    assertThat(respelt("My Beutiful Resturant", Variant.ANY, new StandIn(0.9, "")))
        .isEqualTo("My Beautiful Restaurant");
  }

  @Test
  void aWordThatIsDrawnOutIsItself() {
    assertThat(respelt("It is soooo cold.", Variant.ANY, new StandIn(0.9, "")))
        .isEqualTo("It is so cold.");
  }

  @Test
  void anIrregularFormIsAsNearAsItsRegularisedOne() {
    assertThat(respelt("He teached history.", Variant.ANY, new StandIn(0.9, "")))
        .isEqualTo("He taught history.");
  }

  @Test
  void aChosenVariantRespellsTheOtherUnsuspected() {
    assertThat(respelt("I like its color.", Variant.BRITISH, new StandIn(0, "")))
        .isEqualTo("I like its colour.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We met Vaitkevicius.",
        "We wrote microlessons.",
        "I like its color.",
        "She teaches at Colegio Nacional.",
        "It works, and vice versa."
      })
  void namesCoinagesAndKnownWordsAreLeftAlone(String text) {
    assertThat(respelt(text, Variant.ANY, new StandIn(0.9, ""))).isEqualTo(text);
  }

  @Test
  void aSlipForACommonWordIsMendedThoughTheNetworkReadsPastIt() {
    assertThat(respelt("We saw the Nacional Museum tomorow.", Variant.ANY, new StandIn(0, "")))
        .isEqualTo("We saw the National Museum tomorrow.");
  }

  @Test
  void anUnknownWordIsMisspeltUnlessItLooksLikeANameOrATerm() {
    String text = "In Catalunya the herpetofauna shows amazin Reforma colours.";
    var request =
        new Request(text, Tense.UNKNOWN, Variant.ANY, Sensitivity.CAREFUL, Thresholds.DEFAULT);
    var respelling =
        new Respelling(
            Languages.ENGLISH.speller(),
            request,
            new StandIn(0, ""),
            Languages.ENGLISH.wordsIn(text));
    assertThat(respelling.misspelt().keySet())
        .map(word -> word.of(text))
        .contains("amazin")
        .doesNotContain("Catalunya", "herpetofauna", "Reforma");
  }

  @Test
  void aTermThatTheNetworkAcceptsIsNotRespelt() {
    String text = "We tested the technicals in situ.";
    assertThat(respelt(text, Variant.ANY, new StandIn(0, ""))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "The price will dicrease soon., dicrease, vanish, '', decrease",
    "That road is dangerus., dangerus, danger, '', dangerous",
    "The price will dicrease soon., dicrease, drop, drop, drop"
  })
  void theDecodersGuessWinsOnlyIfTheNetworkMuchPrefersIt(
      String text, String word, String guess, String favourite, String chosen) {
    List<Amendment> guesses = amendmentsFor(text, word, guess);
    Respelling respelling = respelling(text, Variant.ANY, new StandIn(0.9, favourite));

    assertThat(guesses).allMatch(respelling::isGuess);
    assertThat(respelling.besides(List.of(), guesses))
        .extracting(Change::replacement)
        .containsExactly(chosen);
  }

  @ParameterizedTest
  @CsvSource({
    "The price will fall soon., fall, drop",
    "We speak italian., italian, Italian",
    "I dont mind., dont, don't"
  })
  void otherEditsAreNoGuesses(String text, String word, String replacement) {
    assertThat(amendmentsFor(text, word, replacement))
        .isNotEmpty()
        .noneMatch(respelling(text, Variant.ANY, new StandIn(0.9, ""))::isGuess);
  }

  @ParameterizedTest
  @CsvSource({"'', Two guesses", "horse, has an extra “u”"})
  void aReasonTeachesLettersOnlyWhenTheWordIsSure(String favourite, String reason) {
    String text = "I saw the hourse.";
    Respelling respelling = respelling(text, Variant.ANY, new StandIn(0.9, favourite));
    List<Edit> edits =
        Found.editsFor(Languages.ENGLISH, text, respelling.besides(List.of(), List.of()));

    assertThat(
            respelling
                .hedged(edits.getFirst(), Explainer.of(Languages.ENGLISH))
                .explanation()
                .reason())
        .contains(reason);
  }

  @Test
  void aShiftKeyHeldTooLongChangesNoLetter() {
    assertThat(respelt("THe shop is shut.", Variant.ANY, new StandIn(0.9, "they")))
        .isEqualTo("The shop is shut.");
  }

  private static List<Amendment> amendmentsFor(String text, String word, String replacement) {
    var span = new Span(text.indexOf(word), text.indexOf(word) + word.length());
    return Found.amendmentsFor(
        Languages.ENGLISH, text, List.of(new Change(span, replacement, 0.9)));
  }

  private static String respelt(String text, Variant variant, Respelling.Judge network) {
    return Change.applyAll(respelling(text, variant, network).besides(List.of(), List.of()), text);
  }

  private static Respelling respelling(String text, Variant variant, Respelling.Judge network) {
    var request = new Request(text, Tense.UNKNOWN, variant, Sensitivity.NORMAL, Thresholds.DEFAULT);
    return new Respelling(
        Languages.ENGLISH.speller(), request, network, Languages.ENGLISH.wordsIn(text));
  }
}
