package org.construe.engine.level;

import java.util.Comparator;
import java.util.List;

/**
 * Turns a head's raw score into a level. The levels are not evenly spaced in that score: A2 is
 * twice as wide as B2.
 *
 * @param marks two or more, which rise in both score and level
 */
public record LevelScale(List<Mark> marks) {
  /** A raw score, and the level that it stands for. */
  public record Mark(double score, double level) {}

  public LevelScale {
    marks = marks.stream().sorted(Comparator.comparingDouble(Mark::score)).toList();
    if (marks.size() < 2) {
      throw new IllegalArgumentException("A scale needs two marks");
    }
  }

  /** On the straight line between the nearest marks, and never beyond the outermost. */
  public double levelOf(double score) {
    Mark below = marks.getFirst();
    for (Mark above : marks) {
      if (below.score() < score && score <= above.score()) {
        double share = (score - below.score()) / (above.score() - below.score());
        return below.level() + share * (above.level() - below.level());
      }
      below = above.score() < score ? above : below;
    }
    return below.level();
  }
}
