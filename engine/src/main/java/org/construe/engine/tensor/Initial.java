package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/** The value that a weight has before any training. */
@FunctionalInterface
public interface Initial {
  NDArray create(NDManager scope, Shape shape, RandomGenerator random);

  static Initial constant(float value) {
    return (scope, shape, _) -> scope.full(shape, value);
  }

  /** Uniform between {@code -bound} and {@code bound}. */
  static Initial uniform(double bound) {
    return (scope, shape, random) ->
        byIndex(_ -> random.nextDouble(-bound, bound)).create(scope, shape, random);
  }

  /** A function of the index into the flattened tensor. */
  static Initial byIndex(IntToDoubleFunction value) {
    return (scope, shape, _) -> {
      float[] values = new float[Math.toIntExact(shape.size())];
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) value.applyAsDouble(i);
      }
      try (NDArray view = scope.create(values, shape)) {
        return view.duplicate();
      }
    };
  }
}
