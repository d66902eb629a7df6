package org.construe.inventory.language;

import java.util.List;
import org.construe.inventory.text.Span;

/** A sentence with its tagged words, whose spans index {@code text}. */
public record Sentence(String text, List<Word> words) {
  public Sentence {
    words = List.copyOf(words);
  }

  public List<Word> words(WordRange range) {
    return words.subList(range.from(), range.to());
  }

  /** The characters of these words. An empty range is the gap just after the word before it. */
  public Span spanOf(WordRange range) {
    int end = range.to() == 0 ? 0 : words.get(range.to() - 1).span().end();
    return new Span(range.isEmpty() ? end : words.get(range.from()).span().start(), end);
  }
}
