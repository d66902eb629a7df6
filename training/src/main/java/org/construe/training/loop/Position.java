package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import org.construe.engine.tensor.Safetensors;

/**
 * The next batch of a run. It is saved in one file with the weights, so the two cannot disagree.
 *
 * @param step how many batches of this stage are done
 * @param sentences how many sentences of this stage are done
 */
record Position(int stage, int round, int batch, int step, int sentences) {
  static final String NAME = "position";

  static Position startOf(int stage) {
    return new Position(stage, 0, 0, 0, 0);
  }

  static Position in(Safetensors checkpoint, NDManager scope) {
    try (NDArray tensor = checkpoint.read(scope, NAME, new Shape(5))) {
      float[] at = tensor.toFloatArray();
      return new Position((int) at[0], (int) at[1], (int) at[2], (int) at[3], (int) at[4]);
    }
  }

  Position after(int batchSize) {
    return new Position(stage, round, batch + 1, step + 1, sentences + batchSize);
  }

  Position nextRound() {
    return new Position(stage, round + 1, 0, step, sentences);
  }

  NDArray toTensor(NDManager scope) {
    return scope.create(new float[] {stage, round, batch, step, sentences});
  }
}
