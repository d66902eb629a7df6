package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import java.util.List;
import java.util.stream.Stream;
import org.construe.engine.tensor.Attention;

/**
 * The decoder's view of every step of a batch of scripts.
 *
 * @param copy the log of the copy attention: [batch, steps, source]
 * @param gate the logit of α, the probability of generating: [batch, steps]
 * @param state the decoder's last state: [batch, steps, decoder width]
 * @param atCursor the encoder's state at the cursor: [batch, steps, width]
 * @param own each layer's attention to the earlier steps
 * @param cross each layer's attention to the memory
 */
public record Decoding(
    NDArray copy,
    NDArray gate,
    NDArray state,
    NDArray atCursor,
    List<Attention> own,
    List<Attention> cross) {
  /** For each layer, [batch, heads, steps, steps]. */
  public List<NDArray> ownAttention() {
    return own.stream().map(Attention::weights).toList();
  }

  /** For each layer, [batch, heads, steps, items]. */
  public List<NDArray> crossAttention() {
    return cross.stream().map(Attention::weights).toList();
  }

  public NDList tensors() {
    var all = new NDList(copy, gate, state, atCursor);
    Stream.concat(own.stream(), cross.stream())
        .forEach(attention -> all.addAll(attention.inputs()));
    return all;
  }
}
