package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Carries gradients across operations that libtorch cannot differentiate, such as 8-bit products.
 * Each one cuts libtorch's graph in two. A backward pass crosses the cuts from the last to the
 * first, so all of a result's gradient has arrived by its turn.
 */
final class Tape {
  /** An operation that was recorded. Its manager owns all that it has kept. */
  private record Cut(
      NDManager kept, NDList inputs, NDArray result, BiFunction<NDList, NDArray, NDList> back) {}

  private final NDManager scope;
  private final Deque<Cut> cuts = new ArrayDeque<>();

  Tape(NDManager scope) {
    this.scope = scope;
  }

  /**
   * Applies an operation with a gradient of its own.
   *
   * @param back from the inputs and the result's gradient, the gradients of those that take one,
   *     which come first
   */
  NDArray apply(
      NDList inputs, Supplier<NDArray> forward, BiFunction<NDList, NDArray, NDList> back) {
    if (!JniUtils.isGradMode()) {
      return forward.get();
    }
    NDManager kept = scope.newSubManager();
    var held = new NDList(inputs.stream().map(input -> alias(input, kept)).toList());
    NDArray result = Torch.withoutGradients(forward).stopGradient();
    result.attach(kept);
    result.setRequiresGradient(true);
    cuts.push(new Cut(kept, held, result, back));
    return alias(result, inputs.getFirst().getManager());
  }

  /** Adds the loss's gradient to that of every weight, and forgets what was recorded. */
  void backward(NDArray loss) {
    send(loss, loss.onesLike());
    while (!cuts.isEmpty()) {
      Cut cut = cuts.pop();
      NDList gradients =
          Torch.withoutGradients(() -> cut.back().apply(cut.inputs(), cut.result().getGradient()));
      for (int i = 0; i < gradients.size(); i++) {
        send(cut.inputs().get(i), gradients.get(i));
      }
      cut.kept().close();
    }
  }

  /** The graph is kept, since gradients from several cuts may pass through one part of it. */
  private static void send(NDArray into, NDArray gradient) {
    JniUtils.backward((PtNDArray) into, (PtNDArray) gradient, true, false);
  }

  /** Another handle on a tensor and its graph, which outlives the first. */
  private static NDArray alias(NDArray tensor, NDManager owner) {
    NDArray alias = tensor.reshape(tensor.getShape());
    alias.attach(owner);
    return alias;
  }
}
