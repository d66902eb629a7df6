package org.construe.training.recipe;

import java.util.List;
import java.util.Objects;

/**
 * One shuffled pass over some sentences.
 *
 * @param rate the learning rate at its start and at its end, with a straight line between
 * @param warmup over how many steps the rate rises from nothing
 * @param dropout the share of each sublayer's outputs to leave out, once sentences come round again
 * @param restingLayers how many of the encoder's first layers learn only from every fourth batch,
 *     which spares the others their backward pass
 */
public record Stage(
    String name,
    Learner learns,
    List<Double> rate,
    int warmup,
    List<Source> data,
    double dropout,
    int restingLayers) {
  private static final int WAKING_PERIOD = 4;

  /** Which weights a stage trains. */
  public enum Learner {
    /** The corrector, with no masked copies. */
    CORRECTOR,
    /** The construction predictor alone, which is about twice as fast. */
    PREDICTOR,
    /** The predictor, and the corrector under the guidance of its schemes. */
    BOTH,
    /** The gains of the neighbours' tense alone. A sentence that is told none keeps its marks. */
    TENSES;

    public boolean includesCorrector() {
      return this == CORRECTOR || this == BOTH;
    }

    public boolean includesPredictor() {
      return this == PREDICTOR || this == BOTH;
    }
  }

  public Stage {
    Recipe.require(name != null, "a stage has no name");
    learns = Objects.requireNonNullElse(learns, Learner.CORRECTOR);
    Recipe.require(
        rate != null
            && rate.size() == 2
            && rate.stream().allMatch(each -> each != null && each >= 0),
        "the stage '"
            + name
            + "' needs a rate for its start and one for its end, such as [6e-4, 0]");
    Recipe.require(data != null && !data.isEmpty(), "the stage '" + name + "' has no data");
    Recipe.require(
        learns != Learner.TENSES || data.stream().anyMatch(Source::tellsTenses),
        "the stage '" + name + "' learns tenses, but no item has neighbours or takes tenses");
    Recipe.require(dropout >= 0 && dropout < 1, "dropout must be at least 0, and under 1");
    Recipe.require(restingLayers >= 0, "restingLayers cannot be negative");
  }

  /** How many of the encoder's first layers do not learn at a step. */
  public int restingAt(int step) {
    if (learns == Learner.TENSES) {
      return Integer.MAX_VALUE;
    }
    return step % WAKING_PERIOD == 0 ? 0 : restingLayers;
  }

  /** The learning rate at a step, when this share of the stage is done. */
  public double rateAt(int step, double share) {
    return (rate.getFirst() + (rate.getLast() - rate.getFirst()) * share)
        * Math.min(1, (step + 1.0) / (warmup + 1));
  }
}
