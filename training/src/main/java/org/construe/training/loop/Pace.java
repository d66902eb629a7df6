package org.construe.training.loop;

import java.util.Locale;

/** Recent losses and speed, in words for a progress bar. */
final class Pace {
  /** About how many batches the averages look back. */
  private static final int MEMORY = 100;

  private final Average correction = new Average();
  private final Average prediction = new Average();
  private final Average sentences = new Average();
  private final Average seconds = new Average();
  private long last = System.nanoTime();

  void add(Learner.Losses losses, int batchSize) {
    long now = System.nanoTime();
    correction.add(losses.correction());
    prediction.add(losses.prediction());
    sentences.add(batchSize);
    seconds.add((now - last) / 1e9);
    last = now;
  }

  @Override
  public String toString() {
    return correction.describe("loss")
        + prediction.describe("predictor")
        + String.format(Locale.ROOT, "%.1f sentences/s", sentences.value / seconds.value);
  }

  private static final class Average {
    private double value;
    private int count;

    void add(double sample) {
      if (!Double.isNaN(sample)) {
        value += (sample - value) / Math.min(++count, MEMORY);
      }
    }

    String describe(String name) {
      return count == 0 ? "" : String.format(Locale.ROOT, "%s %.3f, ", name, value);
    }
  }
}
