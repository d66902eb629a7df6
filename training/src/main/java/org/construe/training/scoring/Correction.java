package org.construe.training.scoring;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.inventory.language.WordRange;

/**
 * An edit of a tokenised sentence.
 *
 * @param replacements the acceptable ones, each with spaces between its tokens
 * @param type ERRANT's code, or {@link #UNTYPED}
 */
record Correction(WordRange words, List<String> replacements, String type) {
  /** ERRANT's type for an error that is marked but not corrected. */
  static final String UNTYPED = "UNK";

  boolean isCorrected() {
    return !type.equals(UNTYPED);
  }

  boolean agreesWith(Correction other) {
    return words.equals(other.words)
        && replacements.stream().anyMatch(other.replacements::contains);
  }

  /** One mark on each token that is edited. What is missing marks the token after its gap. */
  Stream<Correction> marks() {
    return IntStream.range(words.from(), Math.max(words.to(), words.from() + 1))
        .mapToObj(token -> mark(token, type));
  }

  static Correction mark(int token, String type) {
    return new Correction(new WordRange(token, token + 1), List.of(""), type);
  }
}
