package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;

/** A function of the last axis of a tensor. The result belongs to the input's scope. */
@FunctionalInterface
public interface Layer {
  NDArray forward(NDArray x);
}
