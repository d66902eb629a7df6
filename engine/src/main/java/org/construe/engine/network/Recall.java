package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import java.util.Arrays;
import java.util.List;
import org.construe.engine.pieces.Ledger;
import org.construe.engine.pieces.Script;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Kernels;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Tensors;

/**
 * The third kind of step, beside copying forwards and choosing from the vocabulary: writing a piece
 * from anywhere in the sentence (as in See et al. 2017). It makes a move as easy for a rare word as
 * for a common one.
 */
final class Recall {
  /**
   * What may be recalled at each step of a batch.
   *
   * @param scores logits, against 0 for the whole vocabulary: [batch, steps, source]
   * @param pieces the source's numbers in the vocabulary: [batch, source]
   */
  record Offer(NDArray scores, NDArray pieces) {}

  private final Layer query;
  private final NDArray bias;

  Recall(Parameters parameters, int width, int keyWidth) {
    query = parameters.linear("recall.query", width, keyWidth, Initial.constant(0));
    bias =
        parameters.get(
            "recall.bias",
            Initial.byIndex(
                row -> row / DecoderLayer.DISTANCES == Ledger.Standing.SETTLED.ordinal() ? -6 : -2),
            (long) Ledger.Standing.values().length * DecoderLayer.DISTANCES,
            1);
  }

  /** A piece's score depends on its standing and its distance too. */
  Offer offer(Memory memory, NDArray state, Bearings bearings, List<Script> scripts) {
    NDArray padding = memory.reading().padding().expandDims(1);
    int width = (int) padding.size(2); // It may have been padded for a sentence that has left.
    List<int[]> pieces =
        scripts.stream().map(each -> Arrays.copyOf(each.source().ids(), width)).toList();
    return new Offer(
        Kernels.pointed(
            query.forward(state), memory.copyKeys(), bias, bearings.toSource(), padding),
        Tensors.padded(state.getManager(), pieces, 0));
  }
}
