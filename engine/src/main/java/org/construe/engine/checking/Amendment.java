package org.construe.engine.checking;

import java.util.List;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.text.Span;

/**
 * An edit that has no reason yet.
 *
 * @param change the characters that differ, with the edit's confidence and alternatives
 * @param isTaste whether the words are as right without it
 */
record Amendment(Revision revision, Change change, ErrorType type, boolean isTaste) {
  /** In the order of the text, those of at least this confidence that can all be made together. */
  static List<Amendment> madeOf(List<Amendment> amendments, double leastConfidence) {
    return Rivals.settled(
        amendments.stream().filter(each -> each.confidence() >= leastConfidence).toList(),
        Amendment::span,
        Amendment::confidence);
  }

  static String applyAll(List<Amendment> made, String text) {
    return Change.applyAll(made.stream().map(Amendment::change).toList(), text);
  }

  Span span() {
    return change.span();
  }

  String original() {
    return span().of(revision.source().text());
  }

  String replacement() {
    return change.replacement();
  }

  double confidence() {
    return change.confidence();
  }

  Amendment withConfidence(double other) {
    return new Amendment(revision, change.withConfidence(other), type, isTaste);
  }
}
