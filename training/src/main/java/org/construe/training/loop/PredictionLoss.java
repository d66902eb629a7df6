package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.construe.engine.network.Predictor;
import org.construe.engine.tensor.Tensors;
import org.construe.inventory.constructions.Match;
import org.construe.inventory.constructions.Scheme;

/** The predictor's cross-entropy, for each word, against the schemes of the correct side. */
final class PredictionLoss {
  private PredictionLoss() {}

  /** The loss, if any example of the batch has schemes to learn. */
  static Optional<NDArray> of(Predictor.Scores scores, List<Example> batch) {
    long choices = scores.starts().size(1);
    long extentsPerWord = scores.extents().size(1) * scores.extents().size(2);
    LongStream.Builder starts = LongStream.builder();
    LongStream.Builder extents = LongStream.builder();
    long firstWord = 0;
    for (Example example : batch) {
      for (Scheme scheme : example.intended()) {
        long[] chosen = new long[example.source().wordCount()];
        Arrays.fill(chosen, choices - 1);
        for (Match match : scheme.matches()) {
          int word = match.words().from();
          chosen[word] = match.construction().id();
          extents.add(
              (firstWord + word) * extentsPerWord
                  + Predictor.Scores.extentOf(
                      match.construction().slots().size(), match.words().length()));
        }
        for (int word = 0; word < chosen.length; word++) {
          starts.add((firstWord + word) * choices + chosen[word]);
        }
      }
      firstWord += example.source().wordCount();
    }
    long[] wanted = starts.build().toArray();
    if (wanted.length == 0) {
      return Optional.empty();
    }
    NDArray likelihood =
        sum(scores.starts(), wanted).add(sum(scores.extents(), extents.build().toArray()));
    return Optional.of(Tensors.scaled(likelihood, -1f / wanted.length));
  }

  private static NDArray sum(NDArray logs, long[] places) {
    NDManager scope = logs.getManager();
    return places.length == 0
        ? scope.zeros(new Shape())
        : logs.reshape(-1).gather(scope.create(places), 0).sum();
  }
}
