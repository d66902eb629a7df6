package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.IValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.construe.engine.tensor.Int8Layer.Scaling;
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
  private final Int8Cache cache;
  private final Map<String, NDArray> trained = new LinkedHashMap<>();
  private final List<IValue> packed = new ArrayList<>();
  private final List<Int8Layer> layers = new ArrayList<>();
  private final List<StoredTable> tables = new ArrayList<>();
  private float dropout;

  private Parameters(
      Hardware hardware,
      @Nullable Safetensors saved,
      @Nullable Long trainingSeed,
      Int8Cache cache) {
    this.cache = cache;
    this.scope = hardware.newScope();
    this.tape = new Tape(scope);
    this.precision = hardware.precision();
    this.saved = saved;
    this.trainingSeed = trainingSeed;
  }

  /** Weights to train. Those that {@code saved} lacks start from their initial value. */
  public static Parameters toTrain(Hardware hardware, long seed, @Nullable Safetensors saved) {
    return new Parameters(hardware, saved, seed, Int8Cache.NONE);
  }

  /** Finished weights, all of which {@code saved} must hold. */
  public static Parameters toRun(Hardware hardware, Safetensors saved) {
    return toRun(hardware, saved, Int8Cache.NONE);
  }

  public static Parameters toRun(Hardware hardware, Safetensors saved, Int8Cache cache) {
    return new Parameters(hardware, saved, null, cache);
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

  /** A weight that does nothing at zero, so that a model which never learned it may lack it. */
  public NDArray zeroUnlessSaved(String name, long... dimensions) {
    return isTraining() || (saved != null && saved.has(name))
        ? get(name, Initial.constant(0), dimensions)
        : scope.zeros(new Shape(dimensions));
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

  /** A backbone's table, which is never trained. For checking on a CPU it stays in its file. */
  public Layer table(Safetensors file, String name, Shape shape) {
    if (isTraining() || scope.getDevice().isGpu()) {
      NDArray table = file.read(scope, name, shape);
      return indices -> Tensors.lookUp(indices, table);
    }
    tables.add(file.table(name, shape));
    return tables.getLast();
  }

  public Layer layerNorm(String name, long width) {
    return layerNorm(name, width, Initial.constant(1), Initial.constant(0), 1e-5f);
  }

  public Layer layerNorm(String name, long width, Initial gain, Initial bias, float epsilon) {
    NDArray gamma = get(name + ".weight", gain, width);
    NDArray beta = get(name + ".bias", bias, width);
    if (precision == Precision.INT8 && !isTraining()) {
      NDArray wideGamma = gamma.toType(DataType.FLOAT64, false);
      NDArray wideBeta = beta.toType(DataType.FLOAT64, false);
      return x -> Kernels.normalised(x, wideGamma, wideBeta, epsilon);
    }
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
    return adapted(name, weight.getShape(), () -> weight, bias, rank);
  }

  /** The same for a weight that is read only if the cache lacks the layer. */
  public Layer adapted(String name, Shape shape, Supplier<NDArray> stored, NDArray bias, int rank) {
    long inputs = shape.get(1);
    Supplier<NDList> adapter =
        () ->
            new NDList(
                get(name + ".down", Initial.uniform(1 / Math.sqrt((double) inputs)), rank, inputs),
                get(name + ".up", Initial.constant(0), shape.get(0), rank));
    if (isTraining()) {
      NDList halves = adapter.get();
      return withAdapter(stored.get(), bias, halves.get(0), halves.get(1));
    }
    Supplier<NDArray> merged =
        () -> {
          try (NDList halves = adapter.get();
              NDArray change = halves.get(1).muli(ADAPTER_GAIN).matMul(halves.get(0))) {
            return stored.get().addi(change);
          }
        };
    if (!keepsRowsApart()) {
      return frozen(merged.get(), bias);
    }
    boolean followsGelu = inputs > shape.get(0); // the one layer that narrows
    return int8(
        cache.get(name, shape, scope, merged),
        bias,
        followsGelu ? Scaling.BY_SKEWED_ROW : Scaling.BY_ROW);
  }

  private Layer withAdapter(NDArray weight, NDArray bias, NDArray down, NDArray up) {
    Adapted product;
    if (precision == Precision.INT8) {
      try (weight;
          NDArray transposed = weight.transpose()) {
        product = new Int8Adapter(tape, pack(weight), pack(transposed), bias)::of;
      }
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

  /** A layer whose outputs are dropped at random, as often as {@link #dropOut} last said. */
  public Layer withDropout(Layer layer) {
    if (!isTraining()) {
      return layer;
    }
    return x -> {
      NDArray result = layer.forward(x);
      return dropout == 0
          ? result
          : result.getNDArrayInternal().dropout(result, dropout, true).getFirst();
    };
  }

  /** Sets the share of outputs to drop in the next step, and seeds the choice of them. */
  public void dropOut(double share, RandomGenerator random) {
    dropout = (float) share;
    if (share > 0) {
      Torch.engine().setRandomSeed(random.nextInt());
    }
  }

  /** Adds a loss's gradient to that of every trained weight. */
  public void backward(NDArray loss) {
    tape.backward(loss);
  }

  /** Whether a backbone's layers give a row the same result, whatever rows stand beside it. */
  public boolean keepsRowsApart() {
    return precision == Precision.INT8;
  }

  /** A layer that is never trained. It takes over the two tensors. */
  public Layer frozen(NDArray weight, NDArray bias) {
    if (precision != Precision.INT8 || isTraining()) {
      NDArray narrow = narrowed(weight);
      return x -> Kernels.linear(x, narrow, bias);
    }
    try (weight) {
      return int8(Kernels.quantise(weight), bias, Scaling.WHOLE);
    }
  }

  /** The same for a table that stays its owner's, and is large enough to be worth caching. */
  public Layer frozen(String name, NDArray table, NDArray bias) {
    return frozen(name, table.getShape(), table::duplicate, bias);
  }

  /** The same for a weight that is read only if the cache lacks the layer. */
  public Layer frozen(String name, Shape shape, Supplier<NDArray> stored, NDArray bias) {
    if (precision != Precision.INT8 || isTraining()) {
      return frozen(stored.get(), bias);
    }
    return int8(cache.get(name, shape, scope, stored), bias, Scaling.WHOLE);
  }

  @Override
  public void close() {
    packed.forEach(IValue::close);
    layers.forEach(Int8Layer::close);
    tables.forEach(StoredTable::close);
    scope.close();
  }

  private Layer int8(NDList quantised, NDArray bias, Scaling scaling) {
    try (quantised) {
      NDArray inside = scaling == Scaling.WHOLE ? bias : noBias(bias.getShape());
      layers.add(new Int8Layer(Kernels.pack(quantised, inside), bias, scaling));
    }
    return layers.getLast();
  }

  private IValue pack(NDArray weight) {
    try (NDList quantised = Kernels.quantise(weight)) {
      packed.add(Kernels.pack(quantised, noBias(weight.getShape())));
    }
    return packed.getLast();
  }

  private NDArray noBias(Shape weight) {
    return scope.zeros(weight.slice(0, 1));
  }

  private NDArray narrowed(NDArray weight) {
    NDArray narrow = Kernels.narrow(weight, precision);
    if (narrow != weight) {
      weight.close();
    }
    return narrow;
  }
}
