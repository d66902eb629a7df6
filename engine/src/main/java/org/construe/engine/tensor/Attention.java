package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;

/** Multi-head attention (Vaswani et al. 2017), by one fused kernel. */
public final class Attention {
  private final NDArray queries;
  private final NDArray keys;
  private final NDArray bias;
  private final int heads;
  private final NDArray output;

  private Attention(NDArray queries, NDArray keys, NDArray bias, int heads, NDArray output) {
    this.queries = queries;
    this.keys = keys;
    this.bias = bias;
    this.heads = heads;
    this.output = output;
  }

  /**
   * Attends. Queries, keys and values are [batch, length, width], and {@code bias} is added to the
   * scores, so it must broadcast to [batch, heads, queries, keys].
   */
  public static Attention of(
      NDArray queries, NDArray keys, NDArray values, NDArray bias, int heads) {
    return new Attention(
        queries, keys, bias, heads, Kernels.attend(queries, keys, values, bias, heads));
  }

  /** [batch, queries, width]. */
  public NDArray output() {
    return output;
  }

  /**
   * [batch, heads, queries, keys]. The kernel never stores them, so they are worked out here, from
   * the very tensors that it was given.
   */
  public NDArray weights() {
    float scale = (float) Math.sqrt((double) heads / queries.size(2));
    NDArray scores = byHead(queries).matMul(byHead(keys).swapAxes(2, 3));
    return Tensors.scaled(scores, scale).add(bias).softmax(3);
  }

  /** What must stay alive for {@link #weights} to be asked. */
  public NDList inputs() {
    return new NDList(queries, keys, bias);
  }

  private NDArray byHead(NDArray x) {
    return x.reshape(x.size(0), x.size(1), heads, -1).swapAxes(1, 2);
  }
}
