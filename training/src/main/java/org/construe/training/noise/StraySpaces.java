package org.construe.training.noise;

import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * Slips of the space bar. Tokenised corpora have lost them, so their rates are set, not learned.
 */
final class StraySpaces {
  private static final double AT_MARK = 0.008;
  private static final double BETWEEN_WORDS = 0.0003;
  private static final Pattern PLACE =
      Pattern.compile("(?<=\\p{Ll}{2})(?:([,.!?])( |$)| (?=\\p{Ll}))");

  private StraySpaces() {}

  static String addedTo(String text, double scale, RandomGenerator random) {
    return PLACE
        .matcher(text)
        .replaceAll(
            place -> {
              boolean isMark = place.group(1) != null;
              if (random.nextDouble() >= scale * (isMark ? AT_MARK : BETWEEN_WORDS)) {
                return "$0";
              }
              if (!isMark) {
                return "";
              }
              return random.nextBoolean() ? " $1$2" : "$1";
            });
  }
}
