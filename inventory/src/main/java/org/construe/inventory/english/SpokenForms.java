package org.construe.inventory.english;

import java.util.regex.Pattern;

/** "because" as it is said. The network takes its apostrophe for a quotation mark, and reads on. */
final class SpokenForms {
  /** With a closing mark further on, the apostrophe may open a quotation: 'cause and effect'. */
  static final SlipRule BECAUSE =
      new SlipRule(
          Pattern.compile("(?<=\\s)['’](?:cause|cos|coz|cuz)(?= \\p{L})(?!.*\\S['’](?!\\p{L}))"),
          _ -> "because");

  private SpokenForms() {}
}
