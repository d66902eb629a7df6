package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.IValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Hands a network its weights by name, and builds its linear layers for one of two uses: to be
 * trained, or merged and packed for checking. The network's own code is the same for both.
 */
public final class Parameters implements AutoCloseable {
  /** What an adapter's product is multiplied by (LoRA's α over r). */
  private static final float ADAPTER_GAIN = 2;

  /** {@code x Wᵀ + b + x Dᵀ Uᵀ}, for one frozen W and b. */
  private interface Adapted {
    NDArray of(NDArray x, NDArray down, NDArray up);
  }

  private final NDManager scope;
  private final Tape tape;
  private final Precision precision;
  private final @Nullable Safetensors saved;
  private final @Nullable Long trainingSeed;
  private final Map<String, NDArray> trained = new LinkedHashMap<>();
  private final List<IValue> packed = new ArrayList<>();

  private Parameters(Hardware hardware, @Nullable Safetensors saved, @Nullable Long trainingSeed) {
    this.scope = hardware.newScope();
    this.tape = new Tape(scope);
    this.precision = hardware.precision();
    this.saved = saved;
    this.trainingSeed = trainingSeed;
  }

  /** Weights to train. Those that {@code saved} lacks start from their initial value. */
  public static Parameters toTrain(Hardware hardware, long seed, @Nullable Safetensors saved) {
    return new Parameters(hardware, saved, seed);
  }

  /** Finished weights, all of which {@code saved} must hold. */
  public static Parameters toRun(Hardware hardware, Safetensors saved) {
    return new Parameters(hardware, saved, null);
  }

  /** The owner of the weights, which lives as long as they do. */
  public NDManager scope() {
    return scope;
  }

  public boolean isTraining() {
    return trainingSeed != null;
  }

  /** Every weight that is being trained, in the order of first use. */
  public Map<String, NDArray> trained() {
    return Collections.unmodifiableMap(trained);
  }

  public NDArray get(String name, Initial initial, long... dimensions) {
    var shape = new Shape(dimensions);
    NDArray weight =
        saved != null && (!isTraining() || saved.has(name))
            ? saved.read(scope, name, shape)
            : initial.create(scope, shape, new SplittableRandom(Objects.hash(trainingSeed, name)));
    if (isTraining()) {
      weight.setRequiresGradient(true);
      trained.put(name, weight);
    }
    return weight;
  }

  /** A table that is indexed by a tensor of any shape. */
  public Layer embedding(String name, Initial initial, long rows, long width) {
    NDArray table = get(name, initial, rows, width);
    return indices -> Tensors.lookUp(indices, table);
  }

  public Layer layerNorm(String name, long width) {
    return layerNorm(name, width, Initial.constant(1), Initial.constant(0), 1e-5f);
  }

  public Layer layerNorm(String name, long width, Initial gain, Initial bias, float epsilon) {
    NDArray gamma = get(name + ".weight", gain, width);
    NDArray beta = get(name + ".bias", bias, width);
    return x ->
        x.getNDArrayInternal().layerNorm(x, new Shape(width), gamma, beta, epsilon).getFirst();
  }

  public Layer linear(String name, long inputs, long outputs) {
    return linear(name, inputs, outputs, Initial.uniform(1 / Math.sqrt((double) inputs)));
  }

  public Layer linear(String name, long inputs, long outputs, Initial initial) {
    NDArray weight = get(name + ".weight", initial, outputs, inputs);
    NDArray bias = get(name + ".bias", Initial.constant(0), outputs);
    if (!isTraining()) {
      return frozen(weight, bias);
    }
    return x -> {
      NDArray narrow = Kernels.narrow(weight, precision);
      try {
        return Kernels.linear(x, narrow, bias);
      } finally {
        if (narrow != weight) {
          narrow.close();
        }
      }
    };
  }

  /** A layer with one output and no last axis, such as a logit. It is always 32-bit. */
  public Layer score(String name, long inputs, float initialBias) {
    NDArray weight =
        get(name + ".weight", Initial.uniform(1 / Math.sqrt((double) inputs)), 1, inputs);
    NDArray bias = get(name + ".bias", Initial.constant(initialBias), 1);
    return x -> Kernels.linear(x, weight, bias).squeeze(-1);
  }

  /**
   * A backbone's layer with a trained low-rank adapter (Hu et al. 2022). It takes over the two
   * tensors.
   */
  public Layer adapted(String name, NDArray weight, NDArray bias, int rank) {
    long inputs = weight.size(1);
    NDArray down =
        get(name + ".down", Initial.uniform(1 / Math.sqrt((double) inputs)), rank, inputs);
    NDArray up = get(name + ".up", Initial.constant(0), weight.size(0), rank);
    if (!isTraining()) {
      try (down;
          up;
          NDArray change = up.muli(ADAPTER_GAIN).matMul(down)) {
        return frozen(weight.addi(change), bias);
      }
    }
    Adapted product;
    if (precision == Precision.INT8) {
      product = adaptedInt8(weight, bias);
    } else {
      NDArray narrow = narrowed(weight);
      product = (x, into, outOf) -> Kernels.adapted(x, narrow, bias, into, outOf);
    }
    return x -> {
      try (NDArray scaled = x.getManager().full(new Shape(), ADAPTER_GAIN).mul(up)) {
        return product.of(x, down, scaled);
      }
    };
  }

  /**
   * Marks a layer whose result several others read. Where the {@link Tape} cuts the graph, their
   * gradients then meet here and go on as one, instead of each going all the way down.
   */
  public Layer junction(Layer layer) {
    if (!isTraining() || precision != Precision.INT8) {
      return layer;
    }
    return x -> {
      NDArray result = layer.forward(x);
      return tape.apply(new NDList(result), () -> result, (_, gradient) -> new NDList(gradient));
    };
  }

  /** Adds a loss's gradient to that of every trained weight. */
  public void backward(NDArray loss) {
    tape.backward(loss);
  }

  /** A layer that is never trained. It takes over the two tensors. */
  public Layer frozen(NDArray weight, NDArray bias) {
    if (precision != Precision.INT8 || isTraining()) {
      NDArray narrow = narrowed(weight);
      return x -> Kernels.linear(x, narrow, bias);
    }
    try (weight) {
      IValue int8 = pack(weight);
      return x -> Kernels.linearInt8(x, int8, bias);
    }
  }

  @Override
  public void close() {
    packed.forEach(IValue::close);
    scope.close();
  }

  /** The frozen weight multiplies in 8 bits both ways, as in SwitchBack (Wortsman et al. 2023). */
  private Adapted adaptedInt8(NDArray weight, NDArray bias) {
    IValue forwards = pack(weight);
    IValue backwards;
    try (weight;
        NDArray transposed = weight.transpose()) {
      backwards = pack(transposed);
    }
    return (x, down, up) -> {
      NDArray rows = x.reshape(-1, x.getShape().getLastDimension());
      NDArray low = Torch.withoutGradients(() -> Kernels.similarities(rows, down));
      NDArray result =
          tape.apply(
              new NDList(rows, down, up, low),
              () -> Kernels.addInt8(Kernels.linear(low, up, bias), rows, forwards),
              (kept, gradient) -> {
                NDArray ofLow = gradient.matMul(kept.get(2));
                return new NDList(
                    Kernels.addInt8(ofLow.matMul(kept.get(1)), gradient, backwards),
                    ofLow.transpose().matMul(kept.get(0)),
                    gradient.transpose().matMul(kept.get(3)));
              });
      return result.reshape(x.getShape().slice(0, x.getShape().dimension() - 1).add(-1));
    };
  }

  private IValue pack(NDArray weight) {
    packed.add(Kernels.pack(weight));
    return packed.getLast();
  }

  private NDArray narrowed(NDArray weight) {
    NDArray narrow = Kernels.narrow(weight, precision);
    if (narrow != weight) {
      weight.close();
    }
    return narrow;
  }
}
