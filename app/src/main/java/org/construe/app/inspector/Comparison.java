package org.construe.app.inspector;

/** What stands beside the model's own run. */
record Comparison(Kind kind, String detail) {
  static final Comparison NONE = new Comparison(Kind.NONE, "");

  /** The detail is the target for {@link #TARGET}, and a model's name for {@link #MODEL}. */
  enum Kind {
    NONE,
    CONSTRUCTIONS,
    TARGET,
    MODEL
  }
}
