package org.construe.training.recipe;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sentences for a stage, from one file or folder.
 *
 * @param sentences how many to draw, going round again if need be; all of them once if not given
 * @param noise how many synthetic errors to put into the correct side, where 1 is the learners' own
 *     rate
 * @param neighbours whether the file keeps its passages in order, so that a sentence can be told
 *     their tense
 * @param topics those of the drills that are made; all of them if none is given
 */
public record Source(
    String file,
    Take take,
    @Nullable Integer sentences,
    double noise,
    boolean neighbours,
    List<String> topics) {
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
    /** Sentences of edited prose, each with one textbook error, and some with none. */
    DRILLS,
    /** Past sentences of edited prose, put into the present: an error only among past ones. */
    TENSES,
    /** Every pair, for the teacher's odds along it, which are to be kept. */
    REHEARSAL,
    /** Uncorrected sentences, for the teacher's odds along its own correction. */
    ESSAYS;

    /** Whether the answer is the teacher's odds. */
    public boolean isTaught() {
      return this == REHEARSAL || this == ESSAYS;
    }

    /** Whether the sentences come with errors that people made. */
    public boolean hasRealErrors() {
      return this == PAIRS || this == ERRORS || isTaught();
    }
  }

  /** Whether its sentences are told their neighbours' tense, so that a network needs that input. */
  public boolean tellsTenses() {
    return neighbours || take == Take.TENSES;
  }

  public Source {
    Recipe.require(file != null, "an item of data names no file");
    take = Objects.requireNonNullElse(take, Take.PAIRS);
    Recipe.require(
        sentences == null || sentences > 0, "'" + file + "' must give at least 1 sentence");
    topics = List.copyOf(Objects.requireNonNullElse(topics, List.of()));
    Recipe.require(
        topics.isEmpty() || take == Take.DRILLS, "'" + file + "' has topics, but takes no drills");
    Recipe.require(noise >= 0, "noise cannot be negative");
    Recipe.require(
        noise == 0 || take == Take.PROSE || take == Take.CORRECTIONS || take == Take.REHEARSAL,
        "noise goes into prose or corrections, not into the pairs of '" + file + "'");
  }
}
