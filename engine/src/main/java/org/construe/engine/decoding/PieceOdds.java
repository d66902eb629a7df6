package org.construe.engine.decoding;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** α p_gen at one step: the probability of generating each piece of the vocabulary. */
public final class PieceOdds {
  private final FloatBuffer chances;

  PieceOdds(FloatBuffer chances) {
    this.chances = chances;
  }

  public float of(int piece) {
    return chances.get(piece);
  }

  public int likeliest() {
    return leading(1)[0];
  }

  /** So many pieces, the likeliest first. */
  public int[] leading(int count) {
    int[] best = new int[Math.min(count, chances.limit())];
    float[] bars = new float[best.length];
    Arrays.fill(bars, -1);
    int last = best.length - 1;
    for (int piece = 0; piece < chances.limit(); piece++) {
      if (chances.get(piece) > bars[last]) {
        int rank = last;
        for (; rank > 0 && chances.get(piece) > bars[rank - 1]; rank--) {
          best[rank] = best[rank - 1];
          bars[rank] = bars[rank - 1];
        }
        best[rank] = piece;
        bars[rank] = chances.get(piece);
      }
    }
    return best;
  }
}
