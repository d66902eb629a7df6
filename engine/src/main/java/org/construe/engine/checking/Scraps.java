package org.construe.engine.checking;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Hanzi;

/** A rough view of the words in a scrap of text, for comparing an original with its replacement. */
final class Scraps {
  private static final Pattern WORD =
      Pattern.compile("\\p{IsHan}|\\p{L}[\\p{L}\\p{M}&&\\P{IsHan}]*+");
  private static final Pattern NUMBER = Pattern.compile("\\p{Nd}++|[三四五六七八九百千万亿]");

  private static final Pattern NUMBER_WORD =
      Pattern.compile(
          "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|forty|fourteen|(thir|fif|six|seven|eigh|nine)(teen|ty)");

  private static final Pattern DOUBLED =
      Pattern.compile("(?i)(?<![\\p{L}'-])(?!had )(\\p{IsLatin}++)(?= \\1(?![\\p{L}-]))");

  private Scraps() {}

  /** The runs of letters, in lower case. Each Chinese character is one. */
  static List<String> in(String text) {
    return asWritten(text.toLowerCase(Locale.ROOT));
  }

  static List<String> asWritten(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  /** The runs of digits, and the Chinese numerals that are not also grammar, sorted. */
  static List<String> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group).sorted().toList();
  }

  /** Whether both have numbers in English words, and not the same: "sixty" and "six". */
  static boolean differInNumberWords(String text, String other) {
    List<String> some = in(text).stream().filter(NUMBER_WORD.asMatchPredicate()).toList();
    List<String> others = in(other).stream().filter(NUMBER_WORD.asMatchPredicate()).toList();
    return !some.isEmpty() && !others.isEmpty() && !Set.copyOf(some).equals(Set.copyOf(others));
  }

  /** The words that the dictionary lacks. */
  static Stream<String> unknownIn(String text, Speller speller, Variant variant) {
    return Stream.of(text.split("[^\\p{L}']+")).filter(word -> !speller.accepts(word, variant));
  }

  /** Whether a word stands twice in a row more often in a changed text than in its original. */
  static boolean doublesWord(String text, String changed) {
    return DOUBLED.matcher(changed).results().count() > DOUBLED.matcher(text).results().count();
  }

  /** Whether a scrap has a word twice in a row, whatever marks part them. Chinese may do so. */
  static boolean repeatsWord(String text) {
    List<String> words = in(text);
    return IntStream.range(1, words.size())
        .anyMatch(
            i -> words.get(i).equals(words.get(i - 1)) && !Hanzi.is(words.get(i).codePointAt(0)));
  }

  /** Whether two words of some length have the same letters in another order. */
  static boolean isShuffled(String word, String other) {
    return word.length() > 3
        && !word.equals(other)
        && Arrays.equals(word.chars().sorted().toArray(), other.chars().sorted().toArray());
  }

  /** The offset of the first letter or digit, or the text's length. */
  static int firstLetterIn(String text) {
    return IntStream.range(0, text.length())
        .filter(i -> Character.isLetterOrDigit(text.charAt(i)))
        .findFirst()
        .orElse(text.length());
  }

  static String capitalised(String text) {
    int at = firstLetterIn(text);
    return at == text.length()
        ? text
        : text.substring(0, at) + Character.toUpperCase(text.charAt(at)) + text.substring(at + 1);
  }

  static boolean isCapitalised(String word) {
    return !word.isEmpty() && Character.isUpperCase(word.codePointAt(0));
  }
}
