package org.construe.engine.level;

import java.util.Optional;
import org.construe.engine.report.Level;
import org.construe.inventory.text.WritingSystem;
import org.jspecify.annotations.Nullable;

/** Gathers one essay's level from the scores of its sentences. */
public final class Estimate {
  private final Portions portions = new Portions();
  private double sum;
  private @Nullable LevelScale scale;

  public void add(String sentence, LevelHead.Score score) {
    sum += portions.add(sentence) * score.value();
    scale = score.scale();
  }

  /** None for a text that is short, or mostly Chinese. */
  public Optional<Level> levelIn(String text) {
    return Optional.ofNullable(scale)
        .filter(_ -> portions.words() >= Level.FEWEST_WORDS)
        .filter(_ -> WritingSystem.of(text) == WritingSystem.LATIN)
        .map(own -> new Level(own.levelOf(sum / portions.words() + portions.creditForRange())));
  }
}
