package org.construe.inventory.english;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Span;

/**
 * Knows a new full stop that cuts off less than a sentence: "Although it rained. We went", or "I
 * like fruit. For example, pears."
 */
final class Fragments {
  private static final Pattern SUBORDINATE =
      Pattern.compile(
          "(If|When(ever)?|While|Although|Unless|Whereas|(After|Before) (I|s?he|we|they)) [^,;:]*");
  private static final Pattern EXAMPLE =
      Pattern.compile("(?i),? (for example|for instance|such as|especially|in particular)\\b.*");

  /** A line that was broken in mid-sentence. */
  private static final Pattern UNFINISHED =
      Pattern.compile(
          "(?<=\\p{L} )(an?|the|my|your|our|their|and|or|but|because|if|(?<=(now|then|that|when) )I)$");

  private Fragments() {}

  static boolean areLeft(
      String text, Span span, String replacement, Function<String, Sentence> tagger) {
    if (replacement.equals(".") && span.start() == text.length()) {
      return UNFINISHED.matcher(text).find();
    }
    if (span.of(text).contains(".") || !replacement.startsWith(".")) {
      return false;
    }
    String before = text.substring(0, span.start());
    String after = text.substring(span.start());
    return (after.startsWith(",")
            && SUBORDINATE.matcher(before).matches()
            && verbsIn(tagger.apply(before).words()) <= 1)
        || (EXAMPLE.matcher(after).matches() && verbsIn(tagger.apply(after).words()) == 0);
  }

  private static long verbsIn(List<Word> words) {
    return words.stream().filter(word -> word.xpos().matches("VB[DPZ]|MD")).count();
  }
}
