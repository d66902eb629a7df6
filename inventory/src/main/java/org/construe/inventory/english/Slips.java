package org.construe.inventory.english;

import java.text.Normalizer;

/**
 * An edit distance in which the slips that learners make most cost least. An arbitrary letter costs
 * 1, and the other prices of a suggestion are in the same unit.
 */
final class Slips {
  static final double REGULARISED = 0.5;
  static final double RAREST_WORD = 1.8;
  static final double NAME = 0.6;
  static final double ENDING = 0.65;
  static final double LOST_Y = 2;

  private static final double DOUBLING = 0.4;
  private static final double SWAP = 0.55;
  private static final double SAME_SOUND = 0.65;
  private static final double SPACE = 1.6;
  private static final double FIRST_LETTER = 0.4;

  /** A letter is more often left out than added. */
  private static final double OMISSION = 0.8;

  private static final String VOWELS = "aeiouy";
  private static final String[] SOUNDS = {
    VOWELS, "csz", "ckq", "ct", "mn", "bv", "bp", "dt", "gj", "fv"
  };

  private Slips() {}

  /** The cost of having typed one spelling for another, both in lower case. */
  static double between(String typedWord, String meantWord) {
    String typed = unaccented(typedWord);
    String meant = unaccented(meantWord);
    double[][] cost = new double[typed.length() + 1][meant.length() + 1];
    for (int i = 0; i <= typed.length(); i++) {
      for (int j = i == 0 ? 1 : 0; j <= meant.length(); j++) {
        double best = Double.POSITIVE_INFINITY;
        if (i > 0) {
          best = cost[i - 1][j] + stray(typed, i - 1);
        }
        if (j > 0) {
          best = Math.min(best, cost[i][j - 1] + OMISSION * stray(meant, j - 1));
        }
        if (i > 0 && j > 0) {
          best =
              Math.min(best, cost[i - 1][j - 1] + change(typed.charAt(i - 1), meant.charAt(j - 1)));
        }
        if (i > 1
            && j > 1
            && typed.charAt(i - 1) == meant.charAt(j - 2)
            && typed.charAt(i - 2) == meant.charAt(j - 1)) {
          best = Math.min(best, cost[i - 2][j - 2] + SWAP);
        }
        cost[i][j] = best;
      }
    }
    return cost[typed.length()][meant.length()]
        + (typed.charAt(0) == meant.charAt(0) ? 0 : FIRST_LETTER);
  }

  /** The cost of a letter that only one of the spellings has. */
  private static double stray(String word, int at) {
    char letter = word.charAt(at);
    if (letter == '\'' || (at > 0 && word.charAt(at - 1) == letter)) {
      return DOUBLING;
    }
    if (letter == ' ') {
      return at == 1 ? DOUBLING : SPACE; // The article is often run on, as in "alot".
    }
    return letter == 'h' || VOWELS.indexOf(letter) >= 0 ? SAME_SOUND : 1;
  }

  private static double change(char typed, char meant) {
    if (typed == meant) {
      return 0;
    }
    for (String sound : SOUNDS) {
      if (sound.indexOf(typed) >= 0 && sound.indexOf(meant) >= 0) {
        return SAME_SOUND;
      }
    }
    return 1.2;
  }

  private static String unaccented(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }
}
