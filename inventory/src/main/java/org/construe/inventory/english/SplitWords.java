package org.construe.inventory.english;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.construe.inventory.text.Span;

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

  private static final Pattern PAIR =
      Pattern.compile("(?<![\\p{L}'-])(?=([A-Za-z][a-z]*) ([a-z]+)(?![\\p{L}'-]))");

  private static final int SHORTEST_JOINED = 4;

  private SplitWords() {}

  /** A stray space has left a piece that is no word: "duri ng", "a ctivities". */
  static Map<Span, String> atSpacesIn(String sentence) {
    var mends = new HashMap<Span, String>();
    int end = 0;
    for (MatchResult pair : PAIR.matcher(sentence).results().toList()) {
      String whole = pair.group(1) + pair.group(2);
      if (pair.start() >= end
          && whole.length() >= SHORTEST_JOINED
          && EnglishSpeller.isWord(whole)
          && !(mayBeWord(pair.group(1)) && mayBeWord(pair.group(2)))) {
        end = pair.end(2);
        mends.put(new Span(pair.start(), end), whole);
      }
    }
    return mends;
  }

  /** In capitals, the dictionary also accepts a name that lacks its capital. */
  private static boolean mayBeWord(String piece) {
    return EnglishSpeller.isWord(piece) || EnglishSpeller.isWord(piece.toUpperCase(Locale.ROOT));
  }

  private static boolean isBroken(String first, String second) {
    return !mayBeWord(second) && EnglishSpeller.isWord(first + second);
  }
}
