package org.construe.inventory.chinese;

import com.hankcs.hanlp.corpus.tag.Nature;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.construe.inventory.text.Span;

/**
 * Finds idioms in which one character has given way to another of the same sound. The network has
 * met too few of each, but three characters in their places leave little doubt of the fourth.
 */
final class Idioms {
  private static final int LENGTH = 4;

  /** Quotation marks around just those four, or a title's, mean that a pun is intended. */
  private static final Pattern FOUR =
      Pattern.compile("(?=([\\u4E00-\\u9FA5]{4}))(?!(?<=[“《]).{4}[”》])");

  private Idioms() {}

  /** The right character for the span of each wrong one. */
  static Map<Span, String> mendsIn(String sentence) {
    var mends = new HashMap<Span, String>();
    for (int start : FOUR.matcher(sentence).results().map(four -> four.start(1)).toList()) {
      String written = sentence.substring(start, start + LENGTH);
      for (int i = 0; i < LENGTH && Sounds.frequencyOf(written) == 0; i++) {
        List<String> mending = mending(written, i);
        if (mending.size() == 1 && !isInOtherWord(sentence, start, i)) {
          mends.put(new Span(start + i, start + i + 1), mending.getFirst());
        }
      }
    }
    return mends;
  }

  /** The characters that make an idiom of four, in the place of one that is said like them. */
  private static List<String> mending(String four, int at) {
    String wrong = four.substring(at, at + 1);
    return Sounds.like(wrong).stream()
        .filter(other -> isIdiom(four.substring(0, at) + other + four.substring(at + 1)))
        .filter(other -> Sounds.areSameButForTone(other, wrong))
        .toList();
  }

  /** In 一直以为是, 直 belongs to 一直, and is no slip for the 自 of 自以为是. */
  private static boolean isInOtherWord(String sentence, int start, int at) {
    int pair = at == 0 ? start - 1 : start + LENGTH - 1;
    return (at == 0 || at == LENGTH - 1)
        && pair >= 0
        && pair + 2 <= sentence.length()
        && Sounds.frequencyOf(sentence.substring(pair, pair + 2)) > 0;
  }

  private static boolean isIdiom(String word) {
    CoreDictionary.Attribute entry = CoreDictionary.get(word);
    return entry != null && entry.hasNature(Nature.i);
  }
}
