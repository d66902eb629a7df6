package org.construe.training.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.construe.training.corpus.PairFile.Entry;
import org.junit.jupiter.api.Test;

class SplitTest {
  @Test
  void noEssayAndNoSentenceIsOnBothSides() {
    var random = new SplittableRandom(5);
    for (int seed = 0; seed < 20; seed++) {
      var data = new Dataset.Builder("random");
      for (int line = 1; line <= 60; line++) {
        String sentence = "He have " + random.nextInt(80) + " cats.";
        data.add(
            line,
            "essay " + random.nextInt(12),
            random.nextBoolean() ? sentence : sentence.toLowerCase(Locale.ROOT),
            sentence.replace("have", "has"));
      }

      Split split = Split.of(data.build(), 25, seed);

      assertThat(split).isEqualTo(Split.of(data.build(), 25, seed));
      assertThat(split.learned().size() + split.heldOut().size() + split.duplicates().size())
          .isEqualTo(60);
      assertThat(essays(split.heldOut()))
          .isNotEmpty()
          .doesNotContainAnyElementsOf(essays(split.learned()));
      assertThat(targets(split.heldOut())).doesNotContainAnyElementsOf(targets(split.learned()));
    }
  }

  @Test
  void aLongEssayIsNotHeldOutAtTheCostOfMostOfThePairs() {
    var data = new Dataset.Builder("uneven");
    for (int line = 1; line <= 12; line++) {
      data.add(line, line <= 10 ? "long" : "short", "He have " + line, "He has " + line);
    }

    for (int seed = 0; seed < 10; seed++) {
      assertThat(Split.of(data.build(), 20, seed).learned()).hasSize(10);
    }
  }

  @Test
  void tooFewPairsLeaveNothingToScoreOn() {
    var data = new Dataset.Builder("one");
    data.add(1, "", "He go.", "He goes.");

    assertThat(Split.of(data.build(), 20, 1).obstacle().orElseThrow()).contains("two essays");
  }

  private static List<String> essays(List<Entry> items) {
    return items.stream().map(Entry::essay).toList();
  }

  private static List<String> targets(List<Entry> items) {
    return items.stream().map(item -> item.pair().target()).toList();
  }
}
