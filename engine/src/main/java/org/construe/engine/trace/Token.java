package org.construe.engine.trace;

import org.construe.inventory.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A row or a column of a map.
 *
 * @param text a piece as the tokenizer spells it, space included; or a word, or a pattern
 * @param place where it stands in the text that was traced, which a second pass does not know. An
 *     output piece stands where the cursor did.
 */
public record Token(String text, boolean beginsWord, @Nullable Span place) {
  /** Whether it lies in a span of the traced text or, if that is a gap, just after it. */
  public boolean isAt(Span span) {
    return place != null
        && (place.overlaps(span)
            || (span.isEmpty()
                && place.start() >= span.start()
                && place.start() <= span.start() + 1));
  }

  Token then(Token next) {
    Span both = place == null || next.place == null ? null : place.union(next.place);
    return new Token(text + next.text, beginsWord, both);
  }
}
