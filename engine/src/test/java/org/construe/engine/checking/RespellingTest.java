package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.engine.Sensitivity;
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
  void aChosenVariantRespellsTheOtherUnsuspected() {
    assertThat(respelt("I like its color.", Variant.BRITISH, new StandIn(0, "")))
        .isEqualTo("I like its colour.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"We met Vaitkevicius.", "We wrote microlessons.", "I like its color."})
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
    "The price will dicrease soon., dicrease, vanish, true",
    "It was an intresting film., intresting, awful, true",
    "Plastic is hard to recyling., recyling, recycle, false",
    "She teached us a song., teached, taught, false",
    "The price will fall soon., fall, vanish, false"
  })
  void aGuessAtAMisspeltWordGivesWayToTheDictionary(
      String text, String word, String guess, boolean isMisread) {
    Span span = new Span(text.indexOf(word), text.indexOf(word) + word.length());
    List<Edit> edits =
        Found.makerFor(Languages.ENGLISH, text).editsFor(List.of(new Change(span, guess, 0.9)));
    assertThat(respelling(text, Variant.ANY, new StandIn(0.9, "")).isMisreadBy(edits.getFirst()))
        .isEqualTo(isMisread);
  }

  private static String respelt(String text, Variant variant, StandIn network) {
    return Change.applyAll(respelling(text, variant, network).besides(List.of()), text);
  }

  private static Respelling respelling(String text, Variant variant, StandIn network) {
    var request = new Request(text, Tense.UNKNOWN, variant, Sensitivity.NORMAL, Thresholds.DEFAULT);
    return new Respelling(
        Languages.ENGLISH.speller(), request, network, Languages.ENGLISH.wordsIn(text));
  }
}
