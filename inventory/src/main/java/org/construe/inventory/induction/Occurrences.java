package org.construe.inventory.induction;

import java.util.Arrays;

/** Where a candidate stands as a whole phrase in the sample, and how often it cuts one instead. */
final class Occurrences {
  private final boolean isFrame;
  private int[] starts = new int[4];
  private int whole;
  private int all;

  /**
   * Starts with none.
   *
   * @param isFrame whether the candidate may end in a word that awaits its complement
   */
  Occurrences(boolean isFrame) {
    this.isFrame = isFrame;
  }

  void add(int start, boolean isWhole) {
    all++;
    if (isWhole) {
      if (whole == starts.length) {
        starts = Arrays.copyOf(starts, 2 * whole);
      }
      starts[whole++] = start;
    }
  }

  boolean isFrame() {
    return isFrame;
  }

  /** The places in the sample where it is a whole phrase, in order. */
  int[] starts() {
    return Arrays.copyOf(starts, whole);
  }

  double wholeShare() {
    return all == 0 ? 0 : (double) whole / all;
  }
}
