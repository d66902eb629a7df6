package org.construe.training.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.construe.engine.level.LevelScale;
import org.junit.jupiter.api.Test;

class RidgeTest {
  private static final int WIDTH = 40;

  private final Random random = new Random(7);

  @Test
  void findsTheLevelOfEssaysThatItHasNotSeen() {
    Ridge.Fit fit =
        Ridge.fit(IntStream.range(0, 300).mapToObj(i -> essay("w" + i, 1 + i % 6, 1)).toList());
    for (int level = 1; level <= 6; level++) {
      assertThat(essay("new", level, 1).levelBy(fit.head())).isCloseTo(level, within(0.5));
    }
  }

  @Test
  void learningAWriterByHeartEarnsNothing() {
    List<ReadEssay> noise =
        IntStream.range(0, 30).mapToObj(i -> essay("w" + i, 1 + i % 6, 0)).toList();
    List<ReadEssay> repeated =
        noise.stream().flatMap(each -> Collections.nCopies(5, each).stream()).toList();
    double[] grades = repeated.stream().mapToDouble(ReadEssay::grade).toArray();
    assertThat(Agreement.of(Ridge.fit(repeated).heldOut(), grades).kappa()).isLessThan(0.5);
  }

  @Test
  void refusesEssaysOfOneLevel() {
    assertThatThrownBy(
            () -> Ridge.fit(IntStream.range(0, 20).mapToObj(i -> essay("w" + i, 3, 1)).toList()))
        .hasMessageContaining("more than one level");
  }

  @Test
  void aScalePutsAsManyAtEachLevelAsTheExaminersDid() {
    double[] scores = {-3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 9};
    LevelScale scale = Scaling.matching(scores, new double[] {1, 2, 2, 2, 3, 3, 3, 4});

    assertThat(Arrays.stream(scores).map(scale::levelOf).mapToLong(Math::round))
        .containsExactly(1L, 2L, 2L, 2L, 3L, 3L, 3L, 4L);
    assertThat(scale.levelOf(-50)).isEqualTo(1);
    assertThat(scale.levelOf(50)).isEqualTo(4);
  }

  @Test
  void kappaAndRangesAreAsWorkedByHand() {
    // Squared differences average 5/4. Over all 16 pairings they average 19/4.
    Agreement found =
        Agreement.of(new double[] {1.2, 2.6, 3.1, 4.4}, new double[] {1, 2.25, 2.75, 6});
    assertThat(found.kappa()).isCloseTo(1 - 5.0 / 19, within(1e-9));
    assertThat(found.spearman()).isCloseTo(1, within(1e-9));
    assertThat(found.exact()).isEqualTo(0.5);
    assertThat(found.inRange()).isEqualTo(0.75);
  }

  private ReadEssay essay(String writer, int level, double signal) {
    float[] impression = new float[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
      impression[i] = (float) (10 + i + signal * (i % 3 - 1) * level + random.nextGaussian(0, 0.5));
    }
    return new ReadEssay(new GradedEssay("", writer, level), impression, 100, 0);
  }
}
