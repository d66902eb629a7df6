package org.construe.training.noise;

import java.util.List;
import java.util.Locale;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;

/**
 * Words of a correct sentence, or a gap between them, where an error could be made.
 *
 * @param forms the sentence's words in lower case
 */
record Site(Sentence sentence, List<String> forms, int from, int to) {
  /** Stands for the form and the tag of what lies beyond either end of the sentence. */
  static final String EDGE = "<>";

  static Site wholeOf(Sentence sentence) {
    List<String> forms = sentence.words().stream().map(word -> lower(word.form())).toList();
    return new Site(sentence, forms, 0, forms.size());
  }

  static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** Other words of the same sentence. */
  Site at(int otherFrom, int otherTo) {
    return new Site(sentence, forms, otherFrom, otherTo);
  }

  int length() {
    return to - from;
  }

  WordRange range() {
    return new WordRange(from, to);
  }

  List<Word> words() {
    return sentence.words().subList(from, to);
  }

  Word first() {
    return sentence.words().get(from);
  }

  Word last() {
    return sentence.words().get(to - 1);
  }

  /** The characters as they stand. */
  String text() {
    return sentence.spanOf(range()).of(sentence.text());
  }

  /** The words in lower case, with a space between each two. */
  String phrase() {
    return length() == 1 ? forms.get(from) : String.join(" ", forms.subList(from, to));
  }

  /** The form of any word of the sentence, in lower case. */
  String form(int i) {
    return 0 <= i && i < forms.size() ? forms.get(i) : EDGE;
  }

  String tag(int i) {
    return 0 <= i && i < forms.size() ? sentence.words().get(i).xpos() : EDGE;
  }
}
