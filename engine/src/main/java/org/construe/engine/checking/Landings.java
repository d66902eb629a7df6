package org.construe.engine.checking;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.text.Span;

/**
 * The decoder is often sure that words must leave their place, and then forgets to put them down.
 * So the sentence is read again without them, and if they are missed elsewhere, they move there. In
 * Chinese it may also put down only the first of their characters, and the rest then follow.
 */
record Landings(String sentence, Grammar grammar, Judge judge) {
  /** Words that are missed somewhere with this probability move there. */
  private static final double LANDS = 0.1;

  /** Between this and that, neither the move nor the deletion can be trusted. */
  private static final double MAY_LAND = 0.02;

  /** A less likely deletion is not worth a second reading. */
  private static final double LEAST_DELETION = 0.3;

  /** In characters. */
  private static final int REACH = 60;

  private static final Pattern FEW_WORDS = Pattern.compile("(?: \\p{IsLatin}+){1,4}");

  private static final Pattern CHARACTERS = Pattern.compile("\\p{IsHan}+");

  /** Knows where a sentence lacks something. */
  @FunctionalInterface
  interface Judge {
    /** The likeliest insertion of some words into a part of a sentence, if there is any gap. */
    Optional<Change> insertionOf(String lost, String sentence, Span reach);
  }

  /** The changes, in order, with each deletion that is half a move made whole or left out. */
  List<Change> completing(List<Change> changes) {
    List<Change> completed =
        Change.joined(changes, this::finished).stream()
            .flatMap(each -> completed(each).stream())
            .toList();
    return completed.equals(changes) ? changes : Change.withoutConflicts(completed);
  }

  /** One whole move, if one of two changes writes just the start of what the other deletes. */
  private Optional<Change> finished(Change first, Change second) {
    if (first.gapTo(second, sentence).length() > Moves.LONGEST_MOVE) {
      return Optional.empty();
    }
    return inFull(second, first)
        .map(landing -> Moves.of(sentence, first, landing))
        .or(() -> inFull(first, second).map(landing -> Moves.of(sentence, landing, second)));
  }

  private Optional<Change> inFull(Change insertion, Change deletion) {
    String lost = deletion.span().of(sentence);
    String start = insertion.replacement();
    boolean stopsShort =
        deletion.replacement().isEmpty()
            && insertion.span().isEmpty()
            && CHARACTERS.matcher(lost).matches()
            && lost.startsWith(start)
            && grammar.mayTravel(start)
            && grammar.mayTravel(lost.substring(start.length()));
    return stopsShort
        ? Optional.of(new Change(insertion.span(), lost, insertion.confidence()))
        : Optional.empty();
  }

  private Optional<Change> completed(Change change) {
    Optional<Change> landing = landingOf(change).filter(each -> each.confidence() >= MAY_LAND);
    return landing.isEmpty()
        ? Optional.of(change)
        : landing.filter(each -> each.confidence() >= LANDS).map(each -> joined(change, each));
  }

  private Optional<Change> landingOf(Change deletion) {
    String lost = deletion.span().of(sentence);
    if (!deletion.replacement().isEmpty()
        || deletion.confidence() < LEAST_DELETION
        || !FEW_WORDS.matcher(lost).matches()
        || !grammar.mayTravel(lost.strip())) {
      return Optional.empty();
    }
    int from = deletion.span().start();
    var reach = new Span(Math.max(0, from - REACH), from + REACH);
    return judge
        .insertionOf(lost.strip(), deletion.applyTo(sentence), reach)
        .filter(landing -> landing.span().start() != from);
  }

  /** The landing's span is in the sentence without the words. */
  private Change joined(Change deletion, Change landing) {
    boolean isAhead = landing.span().start() > deletion.span().start();
    Change placed = isAhead ? landing.shifted(-deletion.growth()) : landing;
    return isAhead ? Moves.of(sentence, deletion, placed) : Moves.of(sentence, placed, deletion);
  }
}
