package org.construe.engine.trace;

import java.util.List;

/**
 * One piece of output, and how it was chosen.
 *
 * @param copiedFrom the source piece that it copies, or -1 if it is generated
 * @param cursor the first source piece that was neither copied nor skipped before it
 * @param gate α, the probability of generating
 * @param probability that of this very step
 * @param alternatives the likeliest pieces, first to last
 */
public record TracedStep(
    Token token,
    int copiedFrom,
    int cursor,
    double gate,
    double probability,
    List<Alternative> alternatives) {

  /**
   * A piece that a step might write.
   *
   * @param copy (1 - α) p_copy, over every place from which it could be copied
   * @param generate α p_gen
   */
  public record Alternative(String piece, double copy, double generate) {
    public double probability() {
      return copy + generate;
    }
  }

  public TracedStep {
    alternatives = List.copyOf(alternatives);
  }

  public boolean isGenerated() {
    return copiedFrom < 0;
  }
}
