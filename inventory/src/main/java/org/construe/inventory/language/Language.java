package org.construe.inventory.language;

import java.util.List;
import java.util.Locale;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WritingSystem;

/** What differs by language in reading text. Implementations are thread-safe. */
public interface Language {
  /** The ISO 639-1 code. */
  String code();

  /** What it is called in English. */
  default String name() {
    return Locale.of(code()).getDisplayLanguage(Locale.ENGLISH);
  }

  /** What it is written in. */
  default WritingSystem writingSystem() {
    return WritingSystem.LATIN;
  }

  /** The sentences of a paragraph, without the spaces between them. */
  List<Span> sentencesIn(String paragraph);

  /** The words of a sentence, as {@link #analyse(String)} finds them, without the cost of tags. */
  List<Span> wordsIn(String sentence);

  /** Tags words that are already found, as in a tokenised corpus. */
  Sentence analyse(String sentence, List<Span> words);

  default Sentence analyse(String sentence) {
    return analyse(sentence, wordsIn(sentence));
  }

  /** The sentence with a span replaced. */
  default Sentence revise(Sentence sentence, Span span, String replacement) {
    String text = sentence.text();
    return analyse(text.substring(0, span.start()) + replacement + text.substring(span.end()));
  }
}
