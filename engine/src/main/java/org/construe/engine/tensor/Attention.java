package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;

/**
 * The result of multi-head attention (Vaswani et al. 2017).
 *
 * @param output [batch, queries, width]
 * @param weights [batch, heads, queries, keys]
 */
public record Attention(NDArray output, NDArray weights) {
  /**
   * Attends. Queries, keys and values are [batch, length, width], and {@code bias} is added to the
   * scores, so it must broadcast to [batch, heads, queries, keys].
   */
  public static Attention of(
      NDArray queries, NDArray keys, NDArray values, NDArray bias, int heads) {
    NDList parts = Kernels.attend(queries, keys, values, bias, heads);
    return new Attention(parts.get(0), parts.get(1));
  }
}
