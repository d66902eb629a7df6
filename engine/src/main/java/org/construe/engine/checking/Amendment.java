package org.construe.engine.checking;

import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.text.Span;

/**
 * An edit that has no reason yet.
 *
 * @param change the characters that differ, with the edit's confidence and alternatives
 * @param isTaste whether the words are as right without it
 */
record Amendment(Revision revision, Change change, ErrorType type, boolean isTaste) {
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
