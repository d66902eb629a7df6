package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;

class RereadingTest {
  private static final String SENTENCE = "He go to to shool with a freinds.";

  private final List<Amendment> amendments =
      Found.amendmentsFor(
          Languages.ENGLISH,
          SENTENCE,
          List.of(
              change("go", "goes", 0.8),
              change(" to to", " to", 0.8),
              change("shool", "shoal", 0.8),
              change("freinds", "friends", 0.2)));

  private final Rereading rereading = Rereading.of(SENTENCE, amendments);

  @Test
  void onlyTheLikelyAmendmentsAreMade() {
    assertThat(rereading.text()).isEqualTo("He goes to shoal with a freinds.");
  }

  @Test
  void anAmendmentWhoseWordIsStillSuspectLosesItsConfidenceAlone() {
    List<Double> confidences = confidencesGiven(Map.of("shoal", 0.9, "freinds", 0.9));

    assertThat(confidences.get(0)).isGreaterThan(0.8);
    assertThat(confidences.get(2)).isLessThan(0.1);
    assertThat(confidences.get(3)).isEqualTo(amendments.get(3).confidence());
  }

  @Test
  void aDeletionAnswersOnlyInPartForTheWordsBesideIt() {
    assertThat(confidencesGiven(Map.of("to", 0.2)).get(1))
        .isCloseTo(confidencesGiven(Map.of("goes", 0.1)).getFirst(), within(1e-9));
  }

  @Test
  void noDoubtDoublesTheOddsAndALittleLowersThem() {
    assertThat(confidencesGiven(Map.of()).getFirst()).isCloseTo(8.0 / 9, within(1e-9));
    assertThat(confidencesGiven(Map.of("goes", 0.05)).getFirst()).isBetween(0.6, 0.75);
  }

  @Test
  void aMatterOfTasteIsNeverRaisedIntoAnError() {
    String text = "We left because it rained.";
    List<Amendment> comma =
        Found.amendmentsFor(
            Languages.ENGLISH, text, List.of(new Change(new Span(7, 7), ",", 0.99)));

    assertThat(
            Rereading.of(text, comma)
                .weighed(comma.getFirst(), Languages.ENGLISH.wordsIn(text), _ -> 0))
        .isEqualTo(comma.getFirst());
  }

  @Test
  void nothingIsReadAgainForAmendmentsThatCannotBeShown() {
    assertThat(rereading.matters(0.85)).isTrue();
    assertThat(rereading.matters(0.9)).isFalse();
    assertThat(Rereading.of(SENTENCE, amendments.subList(3, 4)).matters(0.1)).isFalse();
  }

  private List<Double> confidencesGiven(Map<String, Double> suspicions) {
    List<Span> words = Languages.ENGLISH.wordsIn(rereading.text());
    return amendments.stream()
        .map(
            each ->
                rereading.weighed(
                    each,
                    words,
                    i -> suspicions.getOrDefault(words.get(i).of(rereading.text()), 0.0)))
        .map(Amendment::confidence)
        .toList();
  }

  private static Change change(String words, String replacement, double confidence) {
    int start = SENTENCE.indexOf(words);
    return new Change(new Span(start, start + words.length()), replacement, confidence);
  }
}
