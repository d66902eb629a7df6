package org.construe.training.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.training.corpus.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillsTest {
  private static final Language ENGLISH = Languages.of("en");
  private static final Drills ALL = new Drills(ENGLISH, List.of());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          An owl hooted.               | A owl hooted.
          It's cold.                   | Its cold.
          She caught the ball.         | She catched the ball.
          Tell me where the key is.    | Tell me where is the key.
          You're late.                 | Your late.
          I want you to stay.          | I want that you stay.
          Pick it up.                  | Pick up it.
          We are waiting for the bus.  | We are waiting the bus.
          She reads long novels very quickly. | She reads very quickly long novels.
          She sent a card to him.      | She sent to him a card.
          What does the sign say?      | What says the sign?
          Although it rained, we went. | Although it rained, but we went.
          We were bored.               | We were boring.
          They made a bad decision.    | They did a bad decision.
          He wrote to my aunt and me.  | He wrote to my aunt and I.
          "Stop!" she cried.           | "Stop!" She cried.
          The keys to the shed are lost. | The keys to the shed is lost.
          """)
  void makesAnErrorWhereASentenceHasItsPlace(String right, String wrong) {
    assertThat(madeIn(right, 20)).contains(new Pair(wrong, right));
  }

  @Test
  void aTenseThatOnlyNeighboursMakeWrongIsNoOrdinaryDrill() {
    var slip = new Pair("We rent a boat.", "We rented a boat.");
    Drills narrative = Drills.ofNarrative(ENGLISH);

    assertThat(madeBy(narrative, slip.target(), 1)).contains(slip);
    assertThat(madeBy(narrative, "We rented a boat last year.", 1)).isEmpty();
    assertThat(madeIn(slip.target(), 20)).doesNotContain(slip);
  }

  @Test
  void aCorrectTwinComesWithTheErrors() {
    assertThat(madeIn("Its tail.", 20)).containsOnlyOnce(new Pair("Its tail.", "Its tail."));
  }

  @Test
  void aCommonPlaceGivesNoMoreThanItsShare() {
    assertThat(madeIn("Its tail.", 300))
        .filteredOn(pair -> pair.source().equals("It's tail."))
        .hasSize(Carriers.PAIRS_A_DRILL);
  }

  @Test
  void aTopicMakesItsOwnErrorsAlone() {
    var carriers =
        new Carriers(ENGLISH, Collections.nCopies(20, "Pick it up."), new SplittableRandom(1));

    assertThat(new Drills(ENGLISH, List.of("order")).madeIn(carriers, new SplittableRandom(1)))
        .extracting(Pair::source)
        .containsOnly("Pick up it.", "Pick it up.");
  }

  @Test
  void aRareKindIsMadeInSentencesThatAreVariedForIt() {
    assertThat(madeIn("He wrote to me.", 60))
        .contains(new Pair("He wrote to Anna and I.", "He wrote to Anna and me."))
        .doesNotContain(new Pair("He wrote to Anna and me.", "He wrote to me."));
  }

  @Test
  void anUnknownTopicIsRefusedWithTheKnownOnes() {
    assertThatThrownBy(() -> new Drills(ENGLISH, List.of("oder")))
        .hasMessageContainingAll("'oder' is not a topic", "order");
  }

  private static List<Pair> madeIn(String sentence, int times) {
    return madeBy(ALL, sentence, times);
  }

  private static List<Pair> madeBy(Drills drills, String sentence, int times) {
    return drills.madeIn(
        new Carriers(ENGLISH, Collections.nCopies(times, sentence), new SplittableRandom(1)),
        new SplittableRandom(1));
  }
}
