package org.construe.engine.decoding;

import org.construe.engine.network.Decoding;

/**
 * One network's run over some scripts of one sentence. Steps are counted through them all, as if
 * each were as long as the longest. Its probabilities are scaled by the network's share, so that an
 * ensemble's only have to be added.
 */
final class Run {
  private final Opinion opinion;
  private final Decoding decoding;
  private final float[] gates;
  private final float[] copies;
  private final int source;

  Run(Opinion opinion, Decoding decoding) {
    this.opinion = opinion;
    this.decoding = decoding;
    gates = decoding.gate().toFloatArray();
    copies = decoding.copy().toFloatArray();
    source = copies.length / gates.length;
  }

  Decoding decoding() {
    return decoding;
  }

  /** α. */
  double gate(int step) {
    return opinion.share() / (1 + Math.exp(-gates[step]));
  }

  /** (1 - α) p_copy of one source piece. */
  double copied(int step, int piece) {
    return opinion.share() * Math.exp(copies[step * source + piece]) / (1 + Math.exp(gates[step]));
  }

  /** α p_gen at each of some steps: [steps, vocabulary], row after row. */
  float[] generated(long[] steps) {
    float[] chances = opinion.generate(decoding, steps);
    int size = chances.length / steps.length;
    for (int row = 0; row < steps.length; row++) {
      float share = (float) gate((int) steps[row]);
      for (int i = row * size; i < (row + 1) * size; i++) {
        chances[i] *= share;
      }
    }
    return chances;
  }
}
