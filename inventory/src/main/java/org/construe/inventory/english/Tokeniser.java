package org.construe.inventory.english;

import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.process.CoreLabelTokenFactory;
import edu.stanford.nlp.process.PTBTokenizer;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.construe.inventory.text.Span;

/** Finds words as Universal Dependencies does: "do|n't", "it|'s", "well|-|known". */
final class Tokeniser {
  private static final String OPTIONS =
      "ptb3Escaping=false,splitHyphenated=true,splitForwardSlash=true,untokenizable=allKeep";

  /** What CoreNLP leaves inside a token: a space, or a stop with none after it ("home.Then"). */
  private static final Pattern INNER_BREAK =
      Pattern.compile("([\\s\\h]++)|(?<=\\p{Ll}{2})[.!?](?=\\p{Lu}(?:\\p{Ll}|$))");

  private Tokeniser() {}

  static List<Span> wordsIn(String text) {
    // CoreNLP would take everything between angle brackets for one tag.
    StringReader reader = new StringReader(text.replace('<', '(').replace('>', ')'));
    PTBTokenizer<CoreLabel> tokens =
        new PTBTokenizer<>(reader, new CoreLabelTokenFactory(), OPTIONS);
    List<Span> words = new ArrayList<>();
    int covered = 0;
    while (tokens.hasNext()) {
      CoreLabel token = tokens.next();
      // The stop of an abbreviation that ends a sentence comes twice.
      int start = Math.max(covered, token.beginPosition());
      if (start < token.endPosition()) {
        covered = token.endPosition();
        if (isPronounWithStop(text, start, covered)) {
          words.add(new Span(start, start + 1));
          start++;
        }
        addParts(text, start, covered, words);
      }
    }
    return withAbbreviationsJoined(text, words);
  }

  /** "So do I." does not end in an initial. */
  private static boolean isPronounWithStop(String text, int start, int end) {
    return end == start + 2
        && text.startsWith("I.", start)
        && start >= 2
        && Character.isLowerCase(text.charAt(start - 2));
  }

  private static void addParts(String text, int start, int end, List<Span> words) {
    int from = start;
    if (!isPlain(text, start, end)) {
      Matcher gap = INNER_BREAK.matcher(text).region(start, end);
      while (gap.find()) {
        if (from < gap.start()) {
          words.add(new Span(from, gap.start()));
        }
        if (gap.group(1) == null) {
          words.add(new Span(gap.start(), gap.end()));
        }
        from = gap.end();
      }
    }
    if (from < end) {
      words.add(new Span(from, end));
    }
  }

  private static boolean isPlain(String text, int start, int end) {
    for (int i = start; i < end; i++) {
      if (!Character.isLetter(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private static List<Span> withAbbreviationsJoined(String text, List<Span> words) {
    List<Span> joined = new ArrayList<>(words.size());
    for (int i = 0; i < words.size(); i++) {
      Span word = words.get(i);
      boolean isOwnStop =
          text.charAt(word.start()) == '.'
              && word.length() == 1
              && 0 < i
              && i + 1 < words.size()
              && words.get(i - 1).end() == word.start()
              && Abbreviations.keepsStop(words.get(i - 1).of(text), words.get(i + 1).of(text));
      joined.add(isOwnStop ? joined.removeLast().union(word) : word);
    }
    return joined;
  }
}
