package org.construe.inventory.induction;

import java.util.BitSet;

/** As much of a corpus as selection holds in memory: all of it, or a part of each stretch. */
final class Sample {
  private static final int MAX_SIZE = 4_000_000;

  private final int[] tokens;
  private final BitSet joined = new BitSet();

  Sample(TaggedCorpus corpus) {
    tokens = new int[(int) Math.min(corpus.size(), MAX_SIZE)];
    long skip = (corpus.size() - tokens.length) / Spread.STRETCHES;
    int part = MAX_SIZE / Spread.STRETCHES;
    // Token 0 is a break: it is left at both ends, and wherever text was skipped.
    for (int i = 1; i < tokens.length - 1; i++) {
      if (skip == 0 || i % part != 0) {
        long position = i + i / part * skip;
        tokens[i] = corpus.tokenAt(position);
        joined.set(i, corpus.isJoinedAt(position));
      }
    }
  }

  int size() {
    return tokens.length;
  }

  int tokenAt(int position) {
    return tokens[position];
  }

  boolean isJoinedAt(int position) {
    return joined.get(position);
  }
}
