package org.construe.inventory.induction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A sequence of slots that the search has reached, and a node of the trie of all of them. */
final class Candidate {
  /** The first slots of a pattern, which are taken without asking the estimator. */
  static final int FREE_SLOTS = 2;

  private final int[] slots;
  private final long count;
  private final double strength;
  private int[] next = {};
  private Candidate[] children = {};

  // What the search and the survey count as they pass. These live here, and not in maps, because
  // each pass visits a node tens of times for every word of the corpus.
  @Nullable Proposal proposal;
  @Nullable Occurrences occurrences;

  private Candidate(int[] slots, long count, double strength) {
    this.slots = slots;
    this.count = count;
    this.strength = strength;
  }

  static Candidate root() {
    return new Candidate(new int[0], 0, 0);
  }

  /** This pattern with one more slot, not yet in the trie. */
  Candidate followedBy(int slot, long count, double strength) {
    int[] longer = Arrays.copyOf(slots, slots.length + 1);
    longer[slots.length] = slot;
    return new Candidate(longer, count, this.strength + strength);
  }

  /** Hangs longer patterns, in the order of their last slots, under this one. */
  void adopt(List<Candidate> longer) {
    children = longer.toArray(Candidate[]::new);
    next = longer.stream().mapToInt(Candidate::lastSlot).toArray();
  }

  @Nullable Candidate child(int slot) {
    int index = Arrays.binarySearch(next, slot);
    return index < 0 ? null : children[index];
  }

  @Nullable Candidate find(int[] path) {
    Candidate node = this;
    for (int i = 0; i < path.length && node != null; i++) {
      node = node.child(path[i]);
    }
    return node;
  }

  /** The patterns under this one that pass a test, in the order of their slots. */
  List<Candidate> descendants(Predicate<Candidate> test) {
    List<Candidate> found = new ArrayList<>();
    for (Candidate child : children) {
      if (test.test(child)) {
        found.add(child);
      }
      found.addAll(child.descendants(test));
    }
    return found;
  }

  int[] slots() {
    return slots.clone();
  }

  int lastSlot() {
    return slots[slots.length - 1];
  }

  int length() {
    return slots.length;
  }

  long count() {
    return count;
  }

  /** The mean strength of the slots that the estimator chose. */
  double association() {
    return strength / (slots.length - FREE_SLOTS);
  }

  /** The places in the sample where it is a whole phrase. */
  int[] wholeStarts() {
    return occurrences == null ? new int[0] : occurrences.starts();
  }

  /** The share of its occurrences in which it is a whole phrase. */
  double wholeShare() {
    return occurrences == null ? 0 : occurrences.wholeShare();
  }
}
