package org.construe.inventory.english;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.construe.inventory.edits.Rewording;
import org.construe.inventory.language.Word;

/** Knows an edit that changes the order and the forms of words, and adds or drops only "do". */
final class Rearrangement {
  private Rearrangement() {}

  static boolean isOne(Rewording rewording) {
    return rewording.was().size() > 1
        && recurIn(rewording.was(), rewording.now())
        && recurIn(rewording.now(), rewording.was());
  }

  private static boolean recurIn(List<Word> words, List<Word> others) {
    List<String> lemmas = others.stream().flatMap(Rearrangement::lemmasOf).toList();
    return words.stream()
        .allMatch(
            word -> lemmasOf(word).anyMatch(each -> each.equals("do") || lemmas.contains(each)));
  }

  /** All that the lexicon has, since words out of order mislead the tagger. */
  private static Stream<String> lemmasOf(Word word) {
    String form = word.form().toLowerCase(Locale.ROOT);
    return Stream.concat(Stream.of(form), Lexicon.shared().lemmas(form).stream());
  }
}
