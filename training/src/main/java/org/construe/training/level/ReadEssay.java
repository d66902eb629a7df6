package org.construe.training.level;

import org.construe.engine.level.LevelHead;

/**
 * An essay with the mean impression of its sentences, how many words those have, and what their
 * range adds to its score.
 */
@SuppressWarnings("ArrayRecordComponent") // Thousands of numbers, which are never compared.
record ReadEssay(GradedEssay essay, float[] impression, int words, double credit) {
  double grade() {
    return essay.grade();
  }

  double levelBy(LevelHead head) {
    LevelHead.Score score = head.scoreOf(impression);
    return score.scale().levelOf(score.value() + credit);
  }
}
