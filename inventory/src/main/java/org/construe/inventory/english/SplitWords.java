package org.construe.inventory.english;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One word typed as two. The network may delete half of it, and "with out" then means its opposite.
 * Halves that can stand together ("your self esteem", "some times") are left to the network.
 */
final class SplitWords {
  static final SlipRule SLIP =
      new SlipRule(
          Pattern.compile(
              """
              (?ix) (?<![\\p{L}-])
              ( (?: with | through ) \\ out (?!\\ (?: of | in | on | at | there | here ) \\b)
              | (?: them | our | your ) \\ selves
              | (?: some | any | every ) \\ (?: thing | where )
              | never\\ the\\ ?less | now\\ a\\ days | in\\ stead | there\\ fore
              | (?: more\\ over | further\\ more | how\\ ever ) (?=,) (?<=^.{1,12}) )
              (?![\\p{L}-])
              """),
          word -> word.group().replace(" ", ""));

  /** As a line's end leaves it in copied text. Respelling each half would make two other words. */
  static final SlipRule AT_HYPHEN =
      new SlipRule(
          Pattern.compile("(?<![\\p{L}-])(\\p{L}\\p{Ll}{2,})- ?(\\p{Ll}{3,})(?![\\p{L}-])"),
          word ->
              isBroken(word.group(1), word.group(2))
                  ? word.group(1) + word.group(2)
                  : word.group());

  private SplitWords() {}

  private static boolean isBroken(String first, String second) {
    // In capitals, the dictionary also accepts a name that lacks its capital.
    return !EnglishSpeller.isWord(second.toUpperCase(Locale.ROOT))
        && EnglishSpeller.isWord(first + second);
  }
}
