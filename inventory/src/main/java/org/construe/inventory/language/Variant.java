package org.construe.inventory.language;

/** Which spellings count as right. */
public enum Variant {
  ANY("any"),
  BRITISH("en-GB"),
  AMERICAN("en-US");

  private final String tag;

  Variant(String tag) {
    this.tag = tag;
  }

  /** The name on the command line and in settings. */
  public String tag() {
    return tag;
  }
}
