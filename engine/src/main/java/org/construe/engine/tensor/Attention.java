package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;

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
    float scale = (float) Math.sqrt((double) heads / queries.size(2));
    NDArray scores = byHead(queries, heads).matMul(byHead(keys, heads).swapAxes(2, 3));
    NDArray weights = Tensors.scaled(scores, scale).add(bias).softmax(3);
    NDArray mixed = weights.matMul(byHead(values, heads)); // [batch, heads, queries, width / heads]
    return new Attention(mixed.swapAxes(1, 2).reshape(queries.getShape()), weights);
  }

  private static NDArray byHead(NDArray x, int heads) {
    return x.reshape(x.size(0), x.size(1), heads, -1).swapAxes(1, 2);
  }
}
