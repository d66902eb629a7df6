package org.construe.engine.decoding;

import org.construe.engine.Sensitivity;

/** How hard to look for doubtful edits. They cost time, which is wasted if they are not shown. */
public enum Effort {
  LOW(Sensitivity.CAREFUL.leastConfidence(), 1),
  USUAL(Sensitivity.NORMAL.leastConfidence(), 1.5),
  HIGH(Sensitivity.THOROUGH.leastConfidence(), Double.parseDouble(System.getProperty("bold", "2"))),
  /** For a network that underrates its edits, in a thorough check. */
  UTMOST(0.1, 4);

  private final double leastConfidence;
  private final double boldness;

  Effort(double leastConfidence, double boldness) {
    this.leastConfidence = leastConfidence;
    this.boldness = boldness;
  }

  /** The effort that finds all that a sensitivity shows, if the network's odds are true. */
  public static Effort of(Sensitivity sensitivity) {
    return switch (sensitivity) {
      case CAREFUL -> LOW;
      case NORMAL -> USUAL;
      case THOROUGH -> HIGH;
    };
  }

  /** The next greater effort, if there is one. */
  public Effort raised() {
    return switch (this) {
      case LOW -> USUAL;
      case USUAL -> HIGH;
      case HIGH, UTMOST -> UTMOST;
    };
  }

  /** No edit is sought that would be less likely than this. */
  public double leastConfidence() {
    return leastConfidence;
  }

  /** How much more a step that opens an edit counts in the search, so that such edits are found. */
  double boldness() {
    return boldness;
  }
}
