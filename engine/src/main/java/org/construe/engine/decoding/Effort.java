package org.construe.engine.decoding;

/** How hard to look for doubtful edits. They cost time, which is wasted if they are not shown. */
public enum Effort {
  LOW(0.65),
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
    return Math.clamp((1 - leastConfidence) / leastConfidence, 1, 2);
  }
}
