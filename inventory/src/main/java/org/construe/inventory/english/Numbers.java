package org.construe.inventory.english;

import java.util.regex.Pattern;

/** "Five millions of people". The network mends the number's -s, and leaves its "of". */
public final class Numbers {
  /** A regular expression for the numbers that can take -s. */
  public static final String ROUND = "(?:dozen|hundred|thousand|(?:m|b|tr)illion)";

  /** "Of" is right before a particular group, and a year may come before "millions of people". */
  static final SlipRule EXACT =
      new SlipRule(
          Pattern.compile(
              """
              (?x) (?<= (?: (?<![\\d.,]) \\d{1,3} | \\d[.,]\\d\\d? | \\b(?: two | three | four | five | six | seven | eight | nine | ten ) ) \\ )
              (%s) s? \\ of
              (?= \\ (?! (?: its | his | this | us | ours | yours | theirs ) \\b ) (?: [a-z]+s | people | children | (?:wo)?men ) \\b (?!['’]) )
              """
                  .formatted(ROUND)),
          number -> number.group(1));

  private Numbers() {}
}
