package org.construe.engine.checking;

import java.util.EnumSet;
import java.util.Set;
import org.construe.engine.Sensitivity;
import org.construe.engine.decoding.Effort;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.language.Language;
import org.construe.inventory.language.Languages;

/**
 * The chance that a teacher would make an edit. The English network's own probability is close to
 * that, except where it chooses a word with a meaning of its own: it cannot know what was meant.
 */
final class Calibration {
  private static final Set<Category> WORD_CHOICE =
      EnumSet.of(Category.NOUN, Category.VERB, Category.ADJ, Category.ADV, Category.OTHER);
  private static final double WORD_CHOICE_POWER = 1.5;

  /** Keeps a matter of taste below what any but a thorough check shows. */
  private static final double OPTIONAL_SHARE = Sensitivity.NORMAL.leastConfidence() - 0.01;

  /** Chinese has more ways to mend an error, and its network spreads its odds over them all. */
  private static final double CHINESE_POWER = Double.parseDouble(System.getProperty("pow", "0.6"));

  private final boolean isChinese;

  Calibration(Language language) {
    isChinese = language.equals(Languages.CHINESE);
  }

  /** How hard to search, so that all is found whose confidence {@code wanted} covers. */
  Effort searchFor(Effort wanted) {
    return isChinese ? wanted.raised() : wanted;
  }

  double of(double probability, ErrorType type, boolean optional) {
    if (isChinese) {
      return Math.pow(probability, CHINESE_POWER);
    }
    if (optional) {
      return probability * OPTIONAL_SHARE;
    }
    return WORD_CHOICE.contains(type.category())
        ? Math.pow(probability, WORD_CHOICE_POWER)
        : probability;
  }
}
