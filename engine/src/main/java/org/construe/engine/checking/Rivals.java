package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.construe.inventory.text.Span;

/** Settles between edits that claim the same characters. */
final class Rivals {
  private Rivals() {}

  /**
   * In the order of the text. Of any two that overlap or fill one gap, the more confident is kept.
   */
  static <T> List<T> settled(
      List<T> edits, Function<T, Span> span, ToDoubleFunction<T> confidence) {
    var kept = new ArrayList<T>();
    for (T edit :
        edits.stream().sorted(Comparator.comparingDouble(confidence).reversed()).toList()) {
      Span claim = span.apply(edit);
      if (kept.stream()
          .map(span)
          .noneMatch(other -> other.overlaps(claim) || other.equals(claim))) {
        kept.add(edit);
      }
    }
    kept.sort(Comparator.comparing(span));
    return kept;
  }
}
