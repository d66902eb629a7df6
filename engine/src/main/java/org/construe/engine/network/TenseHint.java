package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.List;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Tensors;
import org.construe.inventory.language.Tense;

/**
 * Tells the encoder the tense of a sentence's neighbours, at its first states and at its last. An
 * unknown tense changes neither. States are [batch, source, width].
 */
final class TenseHint {
  private final NDArray vectors;
  private final NDArray gains;

  TenseHint(Parameters parameters, int width) {
    vectors = parameters.get("encoder.tenses", Initial.constant(0), 2, width);
    gains = parameters.zeroUnlessSaved(Network.TENSE_GAINS, 2, width);
  }

  NDArray addedTo(NDArray first, List<Pieces> sentences) {
    return first.add(toldIn(first.getManager(), sentences).matMul(vectors));
  }

  /**
   * A vector under many frozen layers is slow to find a use. With a gain, the heads can at once
   * weigh "this verb is present" by "its neighbours are past".
   */
  NDArray scaling(NDArray last, List<Pieces> sentences) {
    return last.add(last.mul(toldIn(last.getManager(), sentences).matMul(gains)));
  }

  /** [batch, 1, 2]: whether the neighbours are past, and whether present. */
  private static NDArray toldIn(NDManager scope, List<Pieces> sentences) {
    List<int[]> told =
        sentences.stream()
            .map(Pieces::around)
            .map(tense -> new int[] {tense == Tense.PAST ? 1 : 0, tense == Tense.PRESENT ? 1 : 0})
            .toList();
    return Tensors.floats(Tensors.padded(scope, told, 0)).expandDims(1);
  }
}
