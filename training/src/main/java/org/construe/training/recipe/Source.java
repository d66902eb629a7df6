package org.construe.training.recipe;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sentences for a stage, from one file or folder.
 *
 * @param sentences how many to draw, going round again if need be; all of them once if not given
 * @param noise how many synthetic errors to put into the correct side, where 1 is the learners' own
 *     rate
 */
public record Source(String file, Take take, @Nullable Integer sentences, double noise) {
  /** What is taken from the file. */
  public enum Take {
    /** Every pair, as it is. */
    PAIRS,
    /** The pairs that contain an error. */
    ERRORS,
    /** The correct side of every pair. */
    CORRECTIONS,
    /** The sentences of edited prose. */
    PROSE,
    /** Sentences of edited prose, each with one textbook error. */
    DRILLS,
    /** Every pair, for the odds that the model to go on from has along it, which are to be kept. */
    REHEARSAL;

    /** Whether the sentences come with errors that people made. */
    public boolean hasRealErrors() {
      return this == PAIRS || this == ERRORS || this == REHEARSAL;
    }
  }

  public Source {
    Recipe.require(file != null, "an item of data names no file");
    take = Objects.requireNonNullElse(take, Take.PAIRS);
    Recipe.require(
        sentences == null || sentences > 0, "'" + file + "' must give at least 1 sentence");
    Recipe.require(noise >= 0, "noise cannot be negative");
    Recipe.require(
        noise == 0 || take == Take.PROSE || take == Take.CORRECTIONS || take == Take.REHEARSAL,
        "noise goes into prose or corrections, not into the pairs of '" + file + "'");
  }
}
