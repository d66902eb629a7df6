package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.List;
import org.construe.engine.tensor.Tensors;

/**
 * What the decoder consults at every step: the sentence, followed by its masked copies.
 *
 * @param keysAndValues for each decoder layer, [batch, items, 2 × decoder width]
 * @param positions for each sentence, the source piece that each of its items stands at
 * @param padding [batch, 1, 1, items]
 * @param copyKeys [batch, source, key width]
 * @param dropped the log-probability of dropping all the pieces before each, which rules out the
 *     padding: [batch, 1, source]
 * @param steering the logits of z that the gate is given: [batch, source, 1]
 * @param suspicion z itself: [batch, 1, source]
 */
public record Memory(
    Reading reading,
    List<NDArray> keysAndValues,
    List<int[]> positions,
    NDArray padding,
    NDArray copyKeys,
    NDArray dropped,
    NDArray steering,
    NDArray suspicion) {
  /** Of the sentences in these rows alone. Its tensors belong to {@code scope}. */
  public Memory only(NDManager scope, List<Integer> rows) {
    NDArray index = scope.create(rows.stream().mapToLong(row -> row).toArray());
    return new Memory(
        reading.only(index),
        keysAndValues.stream().map(layer -> Tensors.rowsOf(index, layer)).toList(),
        rows.stream().map(positions::get).toList(),
        Tensors.rowsOf(index, padding),
        Tensors.rowsOf(index, copyKeys),
        Tensors.rowsOf(index, dropped),
        Tensors.rowsOf(index, steering),
        Tensors.rowsOf(index, suspicion));
  }
}
