package org.construe.inventory.induction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The slots that may follow a candidate, in order, and how often each has been seen to. */
final class Proposal {
  private final int[] slots;
  private final float[] strengths;
  private final long[] counts;

  Proposal(int[] slots, float[] strengths) {
    this.slots = slots;
    this.strengths = strengths;
    counts = new long[slots.length];
  }

  void count(int slot) {
    int index = Arrays.binarySearch(slots, slot);
    if (index >= 0) {
      counts[index]++;
    }
  }

  /** The candidate's extensions that were seen often enough. */
  List<Candidate> frequent(Candidate candidate, long minCount) {
    List<Candidate> longer = new ArrayList<>();
    for (int i = 0; i < slots.length; i++) {
      if (counts[i] >= minCount) {
        longer.add(candidate.followedBy(slots[i], counts[i], strengths[i]));
      }
    }
    return longer;
  }
}
