package org.construe.engine.checking;

import java.util.EnumSet;
import java.util.Set;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;

/**
 * The chance that a teacher would make an edit. The network's own probability is close to that,
 * except where it chooses a word with a meaning of its own: it cannot know what was meant.
 */
record Calibration(Thresholds thresholds) {
  private static final Set<Category> WORD_CHOICE =
      EnumSet.of(Category.NOUN, Category.VERB, Category.ADJ, Category.ADV, Category.OTHER);

  /** A matter of taste stays this far under what a normal check shows. */
  private static final double TASTE_MARGIN = 0.01;

  double ofTaste(double probability) {
    return probability * Math.max(0, thresholds.normal().edit() - TASTE_MARGIN);
  }

  double of(double probability, ErrorType type) {
    return WORD_CHOICE.contains(type.category())
        ? Math.pow(probability, thresholds.wordChoicePower())
        : probability;
  }
}
