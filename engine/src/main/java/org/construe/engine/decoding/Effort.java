package org.construe.engine.decoding;

/** How hard to look for doubtful edits. They cost time, and only a thorough check shows them. */
public enum Effort {
  USUAL(0.4),
  HIGH(0.2);

  private final double leastConfidence;

  Effort(double leastConfidence) {
    this.leastConfidence = leastConfidence;
  }

  /** No edit is sought that would be less likely than this. */
  public double leastConfidence() {
    return leastConfidence;
  }

  /** How much more a step that opens an edit counts in the search, so that such edits are found. */
  double boldness() {
    return Math.min(2, (1 - leastConfidence) / leastConfidence);
  }
}
