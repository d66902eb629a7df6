package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LandingsTest {
  private static final String SENTENCE = "I know that here she works.";

  @Test
  void wordsThatAreMissedFurtherOnMoveThere() {
    assertThat(completed(SENTENCE, " here", "works", 0.4))
        .singleElement()
        .satisfies(
            move -> {
              assertThat(move.applyTo(SENTENCE)).isEqualTo("I know that she works here.");
              assertThat(move.whole()).isTrue();
              assertThat(move.confidence()).isCloseTo(0.6, within(1e-9));
            });
  }

  @Test
  void wordsThatAreMissedEarlierMoveBack() {
    String sentence = "We eat lunch always at noon.";

    assertThat(Change.applyAll(completed(sentence, " always", "We", 0.5), sentence))
        .isEqualTo("We always eat lunch at noon.");
  }

  @Test
  void aDoubtfulLandingWithholdsTheDeletionToo() {
    assertThat(completed(SENTENCE, " here", "works", 0.05)).isEmpty();
  }

  @Test
  void wordsThatNothingMissesAreDeleted() {
    assertThat(Change.applyAll(completed(SENTENCE, " here", "works", 0.001), SENTENCE))
        .isEqualTo("I know that she works.");
  }

  @Test
  void anArticleThatGoesIsNotFollowed() {
    String sentence = "I like the music and beach.";

    assertThat(Change.applyAll(completed(sentence, " the", "and", 0.9), sentence))
        .isEqualTo("I like music and beach.");
  }

  @ParameterizedTest
  @CsvSource({
    "他踢足球在公园。, 踢足球, 公园, 踢足, 他在公园踢足球。",
    "我们开会在二楼。, 开会, 二楼, 开, 我们在二楼开会。",
    "我去跑步今天早上。, 今天早上, 我, 今天, 我今天早上去跑步。",
    "他睡了在沙发上。, 睡了, 沙发上, 睡, 他在沙发上睡。"
  })
  void chineseWordsThatArePutDownInPartMoveWholeButForTheirParticles(
      String sentence, String lost, String before, String written, String expected) {
    int from = sentence.indexOf(lost);
    int at = sentence.indexOf(before) + before.length();
    List<Change> halves =
        Change.withoutConflicts(
            List.of(
                new Change(new Span(from, from + lost.length()), "", 0.9),
                new Change(new Span(at, at), written, 0.4)));
    var landings =
        new Landings(sentence, Languages.CHINESE.grammar(), (_, _, _) -> Optional.empty());

    assertThat(Change.applyAll(landings.completing(halves), sentence)).isEqualTo(expected);
  }

  /** What becomes of a deletion, if its words are missed after another with some probability. */
  private static List<Change> completed(
      String sentence, String lost, String before, double chance) {
    int from = sentence.indexOf(lost);
    Landings.Judge judge =
        (words, rest, _) -> {
          int at = rest.indexOf(before) + before.length();
          return Optional.of(new Change(new Span(at, at), " " + words, chance));
        };
    return new Landings(sentence, Languages.of("en").grammar(), judge)
        .completing(List.of(new Change(new Span(from, from + lost.length()), "", 0.9)));
  }
}
