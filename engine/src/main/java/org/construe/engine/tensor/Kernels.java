package org.construe.engine.tensor;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValue;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The libtorch operations that DJL's JNI leaves out: 16-bit and 8-bit products and a fused
 * optimiser step. They are reached through a small TorchScript module, assembled in memory.
 *
 * <p>DJL aborts the JVM when asked for the type of a bfloat16 tensor, so one that {@link #narrow}
 * returns may only be passed back to this class.
 */
public final class Kernels {
  /** A pickle of the module's one instance, with {@code training} false. */
  private static final String INSTANCE =
      "\u0080\u0002c__torch__\nKernels\n)\u0081}(X\b\0\0\0training\u0089ub.";

  private static final PtNDManager OWNER =
      (PtNDManager) Torch.engine().newBaseManager(Device.cpu());
  private static final PtSymbolBlock MODULE = load();
  private static final Map<String, NDArray> TAGS = new ConcurrentHashMap<>();
  private static final Map<Integer, NDArray> COUNTS = new ConcurrentHashMap<>();

  private Kernels() {}

  /** A weight in the format in which it is multiplied. The gradient flows back through it. */
  static NDArray narrow(NDArray weight, Precision precision) {
    return switch (precision) {
      case FP16 -> call("to_float16", weight);
      case BF16 -> call("to_bfloat16", weight);
      case FP32, INT8 -> weight;
    };
  }

  /** {@code x Wᵀ + b}, multiplied in the weight's format. */
  static NDArray linear(NDArray x, NDArray weight, NDArray bias) {
    return call("linear", x, weight, bias);
  }

  /** {@code x Wᵀ + b + x Dᵀ Uᵀ}: a frozen layer and its low-rank adapter. */
  static NDArray adapted(NDArray x, NDArray weight, NDArray bias, NDArray down, NDArray up) {
    return call("adapted", x, weight, bias, down, up);
  }

  /** A weight's values in 8 bits, and a scale for each of its rows. */
  static NDList quantise(NDArray weight) {
    try (NDArray limit = weight.getManager().create((float) Processor.current().weightLimit())) {
      return callForAll("quantise", weight, limit);
    }
  }

  /**
   * A layer of a {@link #quantise quantised} weight, laid out for the processor. The caller closes
   * it.
   */
  static IValue pack(NDList quantised, NDArray bias) {
    try (IValue values = valueOf(quantised.get(0));
        IValue scales = valueOf(quantised.get(1));
        IValue added = valueOf(bias)) {
      return IValueUtils.runMethod(module(), "pack", values, scales, added);
    }
  }

  /**
   * A layer norm whose bits are the same on every system. Its gain and bias have 64 bits, and no
   * gradient passes.
   */
  static NDArray normalised(NDArray x, NDArray gain, NDArray bias, float epsilon) {
    try (IValue least = IValue.from((double) epsilon)) {
      return run("normalised", List.of(x, gain, bias), least);
    }
  }

  /** Adds {@code x Wᵀ} in place. Unlike an {@link Int8Layer}'s, the result can enter a graph. */
  static NDArray addInt8(NDArray sum, NDArray x, IValue packed) {
    return run("add_int8", List.of(sum, x), packed);
  }

  /**
   * A method of some tensors and then some other values, which no gradient passes. The result joins
   * the first tensor's scope.
   */
  static NDArray run(String method, List<NDArray> tensors, IValue... others) {
    var arguments = new IValue[tensors.size() + others.length];
    for (int i = 0; i < tensors.size(); i++) {
      arguments[i] = valueOf(tensors.get(i));
    }
    System.arraycopy(others, 0, arguments, tensors.size(), others.length);
    try (IValue result = IValueUtils.runMethod(module(), method, arguments)) {
      return result.toTensor((PtNDManager) tensors.getFirst().getManager());
    } finally {
      for (int i = 0; i < tensors.size(); i++) {
        arguments[i].close();
      }
    }
  }

  /**
   * The two parts of an {@link Attention}. Only tensors can be passed, so one's length counts the
   * heads.
   */
  static NDList attend(NDArray queries, NDArray keys, NDArray values, NDArray bias, int heads) {
    return callForAll(
        "attend",
        queries,
        keys,
        values,
        bias,
        COUNTS.computeIfAbsent(heads, count -> OWNER.zeros(new Shape(count))));
  }

  /** {@code x Tᵀ}: how well each row of {@code x} matches each row of a table. */
  public static NDArray similarities(NDArray x, NDArray table) {
    return call("similarities", x, table);
  }

  /**
   * A pointer's logits: the scaled product of each query with each key, plus a number that {@code
   * rows} picks from a table, plus a bias. All three are [batch, queries, keys].
   */
  public static NDArray pointed(
      NDArray queries, NDArray keys, NDArray table, NDArray rows, NDArray bias) {
    return call("pointed", queries, keys, table, rows, bias);
  }

  /**
   * One distribution from two: the softmax of {@code logits} [n, vocabulary] has the weight 1, and
   * each of {@code pieces} [n, k] gains the weight whose log is its score.
   */
  public static NDArray pooled(NDArray logits, NDArray scores, NDArray pieces) {
    return call("pooled", logits, scores, pieces);
  }

  /** {@code log σ(x)}, exact far from zero. */
  public static NDArray logSigmoid(NDArray x) {
    return call("log_sigmoid", x);
  }

  /** The length of many tensors, taken as one vector. */
  public static double norm(NDList tensors) {
    try (IValue list = listOf(tensors);
        IValue result = IValueUtils.runMethod(module(), "norm", list);
        NDArray norm = result.toTensor((PtNDManager) tensors.getFirst().getManager())) {
      return norm.getFloat();
    }
  }

  /**
   * One AdamW step in place, which also clears the gradients. It takes many weights at once, since
   * a GPU spends longer starting a small operation than doing it.
   *
   * @param lists the weights, their gradients, their running means and variances, and their counts
   *     of steps
   * @param divisor what to divide the gradients by
   */
  public static void adamW(
      List<NDList> lists, NDArray divisor, double rate, double beta1, double beta2, double decay) {
    IValue[] arguments =
        Stream.of(
                lists.stream().map(Kernels::listOf),
                Stream.of(valueOf(divisor)),
                DoubleStream.of(rate, beta1, beta2, decay).mapToObj(IValue::from))
            .flatMap(each -> each)
            .toArray(IValue[]::new);
    try {
      IValueUtils.runMethod(module(), "adamw", arguments).close();
    } finally {
      Stream.of(arguments).forEach(IValue::close);
    }
  }

  static IValue listOf(List<NDArray> tensors) {
    return IValue.listFrom(tensors.toArray(PtNDArray[]::new));
  }

  private static NDArray call(String method, NDArray... inputs) {
    return callForAll(method, inputs).getFirst();
  }

  /** Unlike {@code runMethod}, {@code forward} keeps autograd. A tag tensor names the method. */
  static NDList callForAll(String method, NDArray... inputs) {
    var arguments = new NDList(inputs);
    arguments.add(TAGS.computeIfAbsent(method, Kernels::tagFor));
    return IValueUtils.forward(module(), arguments, true);
  }

  private static NDArray tagFor(String method) {
    NDArray tag = OWNER.zeros(new Shape());
    tag.setName("module_method:" + method);
    return tag;
  }

  /** The graph optimiser, a setting of each thread, would compile anew for every new length. */
  private static PtSymbolBlock module() {
    JniUtils.setGraphExecutorOptimize(false);
    return MODULE;
  }

  static IValue valueOf(NDArray tensor) {
    return IValue.from((PtNDArray) tensor);
  }

  private static PtSymbolBlock load() {
    var archive = new ByteArrayOutputStream();
    try (InputStream script =
        Objects.requireNonNull(Kernels.class.getResourceAsStream("kernels.torchscript"))) {
      try (var zip = new ZipOutputStream(archive)) {
        add(zip, "version", "3\n");
        add(
            zip,
            "code/__torch__.py",
            new String(script.readAllBytes(), StandardCharsets.ISO_8859_1));
        add(zip, "constants.pkl", "\u0080\u0002).");
        add(zip, "data.pkl", INSTANCE);
      }
      return JniUtils.loadModule(
          OWNER, new ByteArrayInputStream(archive.toByteArray()), false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void add(ZipOutputStream zip, String name, String bytes) throws IOException {
    zip.putNextEntry(new ZipEntry("kernels/" + name));
    zip.write(bytes.getBytes(StandardCharsets.ISO_8859_1));
  }
}
