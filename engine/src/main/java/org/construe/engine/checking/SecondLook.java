package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.construe.inventory.text.Span;

/**
 * Errors hide each other, so a corrected sentence is checked again. This carries the new changes
 * back.
 */
final class SecondLook {
  /** Changes at least this confident are made before the second pass. */
  static final double TRUSTED = 0.4;

  private SecondLook() {}

  /**
   * The changes of both passes, all of them to the original sentence.
   *
   * @param correct finds the changes to a sentence
   */
  static List<Change> at(
      String sentence, List<Change> first, Function<String, List<Change>> correct) {
    List<Change> made = first.stream().filter(change -> change.confidence() >= TRUSTED).toList();
    String corrected = Change.applyAll(made, sentence);
    if (made.isEmpty() || corrected.isBlank()) {
      return first;
    }
    var all = new ArrayList<>(first);
    for (Change later : correct.apply(corrected)) {
      int shift = 0;
      int grown = 0;
      var met = new ArrayList<Change>();
      for (Change earlier : made) {
        int start = earlier.span().start() + grown;
        grown += earlier.growth();
        if (new Span(start, start + earlier.replacement().length()).touches(later.span())) {
          met.add(earlier);
        } else if (start < later.span().start()) {
          shift = grown;
        }
      }
      if (met.isEmpty()) {
        all.add(later.shifted(-shift));
      } else if (met.size() == 1 && later.confidence() >= TRUSTED && all.remove(met.getFirst())) {
        all.add(composed(sentence, met.getFirst(), later.shifted(-shift)));
      }
    }
    return Moves.joinedIn(sentence, Change.withoutConflicts(all));
  }

  /**
   * One change that does what {@code earlier} and then {@code later} do. If they cancel out, it
   * changes nothing.
   */
  private static Change composed(String sentence, Change earlier, Change later) {
    int start = Math.min(earlier.span().start(), later.span().start());
    int end = Math.max(earlier.span().end(), later.span().end() - earlier.growth());
    String replacement =
        later
            .applyTo(earlier.applyTo(sentence))
            .substring(start, end + earlier.growth() + later.growth());
    return new Change(
        new Span(start, end),
        replacement,
        Math.min(earlier.confidence(), later.confidence()),
        List.of(),
        earlier.whole() || later.whole());
  }
}
