package org.construe.engine.checking;

import java.util.EnumSet;
import java.util.Set;
import org.construe.engine.Sensitivity;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;

/**
 * The chance that a teacher would make an edit. The network's own probability is close to that,
 * except where it chooses a word with a meaning of its own: it cannot know what was meant.
 */
final class Calibration {
  private static final Set<Category> WORD_CHOICE =
      EnumSet.of(Category.NOUN, Category.VERB, Category.ADJ, Category.ADV, Category.OTHER);
  private static final double WORD_CHOICE_POWER = 1.5;

  /** Keeps a matter of taste below what any but a thorough check shows. */
  private static final double OPTIONAL_SHARE = Sensitivity.NORMAL.leastConfidence() - 0.01;

  private Calibration() {}

  static double of(double probability, ErrorType type, boolean optional) {
    if (optional) {
      return probability * OPTIONAL_SHARE;
    }
    return WORD_CHOICE.contains(type.category())
        ? Math.pow(probability, WORD_CHOICE_POWER)
        : probability;
  }
}
