package org.construe.engine.decoding;

import java.util.stream.Stream;
import org.construe.engine.Sensitivity;

/** How hard to look for doubtful edits. They cost time, which is wasted if they are not shown. */
public enum Effort {
  LOW(Sensitivity.CAREFUL),
  USUAL(Sensitivity.NORMAL),
  HIGH(Sensitivity.THOROUGH);

  private final Sensitivity sensitivity;

  Effort(Sensitivity sensitivity) {
    this.sensitivity = sensitivity;
  }

  /** The effort that finds all that a sensitivity shows. */
  public static Effort of(Sensitivity sensitivity) {
    return Stream.of(values())
        .filter(each -> each.sensitivity == sensitivity)
        .findAny()
        .orElseThrow();
  }

  /** No edit is sought that would be less likely than this. */
  public double leastConfidence() {
    return sensitivity.leastConfidence();
  }

  /** How much more a step that opens an edit counts in the search, so that such edits are found. */
  double boldness() {
    return Math.clamp((1 - leastConfidence()) / leastConfidence(), 1, 2);
  }
}
