package org.construe.engine;

/** How sure Construe must be before it speaks. */
public enum Sensitivity {
  CAREFUL(0.77, 0.95),
  NORMAL(0.47, 0.85),
  THOROUGH(0.2, 0.6);

  private final double leastConfidence;
  private final double leastSuspicion;

  Sensitivity(double leastConfidence, double leastSuspicion) {
    this.leastConfidence = leastConfidence;
    this.leastSuspicion = leastSuspicion;
  }

  /** The confidence that an edit needs to be shown. */
  public double leastConfidence() {
    return leastConfidence;
  }

  /** The detection probability that a word needs to be flagged without an edit. */
  public double leastSuspicion() {
    return leastSuspicion;
  }
}
