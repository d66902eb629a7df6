package org.construe.app.marking;

/** How much a pupil is told about each error. */
public enum Feedback {
  CORRECTIONS,
  CODES,
  UNDERLINES
}
