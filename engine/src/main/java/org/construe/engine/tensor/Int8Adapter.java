package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.pytorch.jni.IValue;

/**
 * A frozen layer with an adapter in training. The frozen weight multiplies in 8 bits both ways, as
 * in SwitchBack (Wortsman et al. 2023).
 *
 * @param forwards the weight, packed
 * @param backwards its transpose, packed
 */
record Int8Adapter(Tape tape, IValue forwards, IValue backwards, NDArray bias) {
  /** {@code x Wᵀ + b + x Dᵀ Uᵀ}. */
  NDArray of(NDArray x, NDArray down, NDArray up) {
    NDArray rows = x.reshape(-1, x.getShape().getLastDimension());
    NDArray low = Torch.withoutGradients(() -> Kernels.similarities(rows, down));
    NDArray result =
        tape.apply(
            new NDList(rows, down, up, low),
            () -> Kernels.addInt8(Kernels.linear(low, up, bias), rows, forwards),
            this::gradients);
    return result.reshape(x.getShape().slice(0, x.getShape().dimension() - 1).add(-1));
  }

  /** Those of the rows and of the adapter's two halves. */
  private NDList gradients(NDList kept, NDArray gradient) {
    NDArray ofLow = gradient.matMul(kept.get(2));
    return new NDList(
        Kernels.addInt8(ofLow.matMul(kept.get(1)), gradient, backwards),
        ofLow.transpose().matMul(kept.get(0)),
        gradient.transpose().matMul(kept.get(3)));
  }
}
