package org.construe.app.editor;

import static java.util.Comparator.comparing;

import java.util.List;
import org.reactfx.EventSource;
import org.reactfx.EventStream;
import org.reactfx.EventStreams;

/**
 * The text being written, whose lines end with a line feed alone. The page tells it what is typed,
 * and mirrors what is loaded or applied.
 */
final class Manuscript {
  private final EventSource<String> loads = new EventSource<>();
  private final EventSource<Change> typings = new EventSource<>();
  private final EventSource<List<Change>> applications = new EventSource<>();
  private String text = "";

  String text() {
    return text;
  }

  void load(String loaded) {
    text = loaded;
    loads.push(loaded);
  }

  /** Takes a change that was made on the page: typed, pasted or undone. */
  void type(Change change) {
    text = change.applyTo(text);
    typings.push(change);
  }

  /** Makes changes that do not overlap, as one step to undo. */
  void apply(List<Change> changes) {
    if (changes.isEmpty()) {
      return;
    }
    List<Change> lastFirst = changes.stream().sorted(comparing(Change::span)).toList().reversed();
    var changed = new StringBuilder(text);
    lastFirst.forEach(c -> changed.replace(c.span().start(), c.span().end(), c.inserted()));
    text = changed.toString();
    applications.push(lastFirst);
  }

  EventStream<String> loads() {
    return loads;
  }

  EventStream<Change> typings() {
    return typings;
  }

  /** Each step's changes, the last in the text first, so that none moves the next. */
  EventStream<List<Change>> applications() {
    return applications;
  }

  /** Every step, typed or applied. */
  EventStream<List<Change>> changes() {
    return EventStreams.merge(typings.map(List::of), applications);
  }
}
