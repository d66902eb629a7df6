package org.construe.inventory.english;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A subject and its shortened verb, typed with no apostrophe. The learners' corpora have next to
 * none, so the network mends them badly. Those that may be another word, or a slip for one ("its",
 * "were", "hes", "whos", "im", and "youre" where a noun may follow), are left to it.
 */
final class ShortForms {
  private static final Pattern BARE =
      Pattern.compile(
          """
          (?x) (?<![^\\s"(])
          ( (?: [Tt]hat | [Tt]here | [Hh]ere | [Ww]hat | [Ww]here | [Ss]he ) (?=s\\b)
          | [Tt]hey (?=re\\b) | (?: [Yy]ou | [Tt]hey ) (?=(?:ve|ll|d)\\b)
          | [Yy]ou (?=re\\ (?:an?|the|my|not|so|too|very|still|just|always|never|in|on|at|going|being)\\b)
          | (?: [Ww]e | [Ii] ) (?=ve\\b)
          | [Ii]t (?=ll\\b)
          | I (?=m\\b) )
          (\\p{Ll}+) (?=\\ [\\p{L}\\p{N}])
          """);

  /**
   * The semicolon's key is beside the apostrophe's, an accent or a comma looks like one, or it is
   * doubled.
   */
  private static final Pattern NEXT_KEY =
      Pattern.compile(
          "\\b(\\p{L}+)(?:[;´`]|''|(?<=n),(?=t )|(?<=\\p{L}{3}),(?=s ))([dmst]|ll|re|ve)\\b");

  static final List<SlipRule> SLIPS =
      List.of(new SlipRule(BARE, ShortForms::mended), new SlipRule(NEXT_KEY, ShortForms::mended));

  private ShortForms() {}

  private static String mended(MatchResult word) {
    return (word.group(1).equals("i") ? "I" : word.group(1)) + "'" + word.group(2);
  }
}
