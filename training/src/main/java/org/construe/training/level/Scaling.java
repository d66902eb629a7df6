package org.construe.training.level;

import java.util.ArrayList;
import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import org.construe.engine.level.LevelScale;
import org.construe.engine.report.Cefr;

/** Regression draws its guesses towards the mean, and would hardly ever say A1 or C2. */
final class Scaling {
  private Scaling() {}

  /** The scale that puts as many of the scores at each level as the examiners put essays. */
  static LevelScale matching(double[] scores, double[] grades) {
    var marks = new ArrayList<LevelScale.Mark>();
    marks.add(new LevelScale.Mark(StatUtils.min(scores), StatUtils.min(grades)));
    for (Cefr level : Cefr.values()) {
      double border = level.score() + 0.5;
      long below = Arrays.stream(grades).filter(grade -> grade < border).count();
      if (0 < below && below < grades.length) {
        marks.add(
            new LevelScale.Mark(
                StatUtils.percentile(scores, 100.0 * below / grades.length), border));
      }
    }
    marks.add(new LevelScale.Mark(StatUtils.max(scores), StatUtils.max(grades)));
    return new LevelScale(marks);
  }
}
