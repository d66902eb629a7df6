package org.construe.inventory.english;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Speech in writing: words that are clipped as they are said, and the seam between quoted words and
 * the tag that says who spoke them, which is no sentence's end.
 */
final class Speech {
  private static final String SAID =
      "(?:said|says|asked|replied|answered|shouted|cried|yelled|screamed|whispered|exclaimed|added"
          + "|muttered|sighed|called|explained)";

  /** In lower case, it cannot begin a sentence of its own. */
  private static final Pattern STOP_BEFORE_TAG =
      Pattern.compile("\\.(?<=\\p{Ll}{2}\\.)(?=\" (?:(?:he|she|they|we) )?" + SAID + "\\b)");

  /** With nothing after its verb, nor can this. */
  private static final Pattern CAPITALISED_TAG =
      Pattern.compile("(?<=[!?,]\" )(?:He|She|They|We)(?= " + SAID + "(?: \\p{Ll}+ly)?\\.)");

  static final List<SlipRule> SLIPS =
      List.of(
          new SlipRule(STOP_BEFORE_TAG, _ -> ","),
          new SlipRule(CAPITALISED_TAG, tag -> tag.group().toLowerCase(Locale.ROOT)),
          new SlipRule(clipped("cause|cos|coz|cuz"), _ -> "because"),
          new SlipRule(clipped("till?"), _ -> "until"),
          new SlipRule(clipped("bout"), _ -> "about"));

  private Speech() {}

  /** Words after an apostrophe. One that is closed later is a quotation mark. */
  private static Pattern clipped(String words) {
    return Pattern.compile("(?<!\\S)'(?:" + words + ")(?= )(?!.*\\S'(?!\\p{L}))");
  }

  static boolean isTagAt(String text, int at) {
    return CAPITALISED_TAG
        .matcher(text)
        .useTransparentBounds(true)
        .region(at, text.length())
        .lookingAt();
  }
}
