package org.construe.inventory.text;

/** A part of a text that was not checked, and why, in words for the user. */
public record Skipped(Span span, String reason) {
  public static final String UNKNOWN_LANGUAGE = "not in a language that Construe knows";

  /** How the reason begins where a model's download would let the part be checked. */
  public static final String NO_MODEL = "no model yet: ";
}
