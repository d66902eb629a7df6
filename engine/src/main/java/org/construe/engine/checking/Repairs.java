package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Edit;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.text.Span;

/**
 * The network reads marks as they should have been typed, so that they hide no other error. This
 * makes the edits that the text needs to be as it was read.
 */
final class Repairs {
  private static final double CONFIDENCE = 0.99;

  private final Place place;
  private final String text;

  /** By offset in the passage. */
  private final BitSet open = new BitSet();

  Repairs(Place place, String text) {
    this.place = place;
    this.text = text;
    // The space after a sentence lies in no window, and goes with the mark before it.
    Span core = place.window().core();
    int first = core.start() == place.window().read().start() ? core.start() : core.start() + 1;
    int last = place.passage().text().startsWith(" ", core.end()) ? core.end() : core.end() - 1;
    IntStream.rangeClosed(first, last).filter(place.passage()::isRepaired).forEach(open::set);
  }

  /**
   * The space that the writer left out after a span, or nothing. An edit of the mark before it must
   * write that too, or it would run two words together.
   */
  String spaceAfter(Span span) {
    int end = place.inPassage(span).end();
    boolean isMissing =
        span.of(place.sentence()).matches(".*\\p{Punct}")
            && open.get(end)
            && place.passage().text().startsWith(" ", end)
            && place.passage().original(new Span(end, end + 1)).isEmpty();
    return isMissing ? " " : "";
  }

  /** An edit that is shown writes all of its span afresh, and the {@link #spaceAfter} it. */
  void leaveTo(Edit edit) {
    Span span = place.inPassage(edit.span());
    open.clear(span.start(), span.end() + spaceAfter(edit.span()).length());
  }

  /** Their spans index the text. */
  List<Edit> edits() {
    var edits = new ArrayList<Edit>();
    for (int at = open.nextSetBit(0); at >= 0; at = open.nextSetBit(open.nextClearBit(at))) {
      var read = new Span(at, open.nextClearBit(at));
      Span span = place.passage().original(read);
      String replacement = read.of(place.passage().text());
      if (!replacement.equals(span.of(text))) {
        edits.add(editFor(span, replacement));
      }
    }
    return edits;
  }

  private Edit editFor(Span span, String replacement) {
    String wrong = span.of(text).strip();
    String right = replacement.strip();
    boolean isSpacing = wrong.equals(right);
    String spacing =
        replacement.length() > span.length() ? Explainer.spaceAfter(right) : "no-space-before";
    return new Edit(
        span,
        span.of(text),
        replacement,
        List.of(),
        ErrorType.parse(isSpacing ? "R:ORTH" : "R:PUNCT"),
        CONFIDENCE,
        Explainer.of(place.language())
            .byRule(isSpacing ? spacing : "full-width-mark", wrong, right),
        null);
  }
}
