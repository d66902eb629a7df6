package org.construe.engine.tensor;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What is rounded to 8 bits next must not depend on the compiler that built libtorch. */
class SameBitsTest {
  private static final int WIDTH = 203;

  @AutoClose private final NDManager scope = Hardware.cpu(Precision.FP32).newScope();

  private final double[] values =
      new Random(5).doubles(WIDTH, -4, 4).map(value -> (float) value).toArray();

  @Test
  void aLayerNormIsItsExactValueRoundedOnce() {
    double mean = DoubleStream.of(values).average().orElseThrow();
    double variance = DoubleStream.of(values).map(x -> Math.pow(x - mean, 2)).sum() / WIDTH;
    var shape = new Shape(WIDTH);

    NDArray normalised =
        Kernels.normalised(
            scope.create(floats(DoubleStream.of(values))),
            scope.full(shape, 3f, DataType.FLOAT64),
            scope.ones(shape, DataType.FLOAT64),
            0.25f);

    assertThat(normalised.toFloatArray())
        .isEqualTo(
            floats(
                DoubleStream.of(values).map(x -> 3 * (x - mean) / Math.sqrt(variance + 0.25) + 1)));
  }

  @Test
  void soAreTheWeightsOfAnAttention() {
    double total = DoubleStream.of(values).map(Math::exp).sum();
    NDArray keys = scope.zeros(new Shape(1, WIDTH, 4));
    NDArray scores = scope.create(floats(DoubleStream.of(values)));

    Attention attention = Attention.of(scope.zeros(new Shape(1, 1, 4)), keys, keys, scores, 1);

    assertThat(attention.weights().toFloatArray())
        .isEqualTo(floats(DoubleStream.of(values).map(x -> Math.exp(x) / total)));
  }

  private static float[] floats(DoubleStream exact) {
    double[] all = exact.toArray();
    float[] rounded = new float[all.length];
    for (int i = 0; i < all.length; i++) {
      rounded[i] = (float) all[i];
    }
    return rounded;
  }
}
