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
import java.util.Objects;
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

  private static final PtSymbolBlock MODULE = load();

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

  /** The weight in 8 bits, laid out for the processor. The caller closes it. */
  static IValue pack(NDArray weight) {
    try (IValue value = valueOf(weight)) {
      return IValueUtils.runMethod(module(), "pack", value);
    }
  }

  static NDArray linearInt8(NDArray x, IValue packed, NDArray bias) {
    return int8("linear_int8", packed, x, bias);
  }

  /** Adds {@code x Wᵀ} in place. Unlike {@link #linearInt8}'s, the result can enter a graph. */
  static NDArray addInt8(NDArray sum, NDArray x, IValue packed) {
    return int8("add_int8", packed, sum, x);
  }

  private static NDArray int8(String method, IValue packed, NDArray... tensors) {
    List<IValue> own =
        Stream.concat(
                Stream.of(IValue.from(!Processor.hasVnni())),
                Stream.of(tensors).map(Kernels::valueOf))
            .toList();
    IValue[] arguments = Stream.concat(Stream.of(packed), own.stream()).toArray(IValue[]::new);
    try (IValue result = IValueUtils.runMethod(module(), method, arguments)) {
      return result.toTensor((PtNDManager) tensors[0].getManager());
    } finally {
      own.forEach(IValue::close);
    }
  }

  /** {@code x Tᵀ}: how well each row of {@code x} matches each row of a table. */
  public static NDArray similarities(NDArray x, NDArray table) {
    return call("similarities", x, table);
  }

  /** {@code log σ(x)}, exact far from zero. */
  public static NDArray logSigmoid(NDArray x) {
    return call("log_sigmoid", x);
  }

  /**
   * One AdamW step in place, which also clears the gradient.
   *
   * @param tensors the weight, its gradient, their running mean and variance, the step's number,
   *     and what to divide the gradient by
   */
  public static void adamW(NDList tensors, double rate, double beta1, double beta2, double decay) {
    IValue[] arguments =
        Stream.concat(
                tensors.stream().map(Kernels::valueOf),
                DoubleStream.of(rate, beta1, beta2, decay).mapToObj(IValue::from))
            .toArray(IValue[]::new);
    try {
      IValueUtils.runMethod(module(), "adamw", arguments).close();
      JniUtils.zeroGrad((PtNDArray) tensors.getFirst());
    } finally {
      Stream.of(arguments).forEach(IValue::close);
    }
  }

  /** Unlike {@code runMethod}, {@code forward} keeps autograd. A tag tensor names the method. */
  private static NDArray call(String method, NDArray... inputs) {
    try (NDArray tag = inputs[0].getManager().zeros(new Shape())) {
      tag.setName("module_method:" + method);
      var arguments = new NDList(inputs);
      arguments.add(tag);
      return IValueUtils.forward(module(), arguments, true).getFirst();
    }
  }

  /** The graph optimiser, a setting of each thread, would compile anew for every new length. */
  private static PtSymbolBlock module() {
    JniUtils.setGraphExecutorOptimize(false);
    return MODULE;
  }

  private static IValue valueOf(NDArray tensor) {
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
      var scope = (PtNDManager) Torch.engine().newBaseManager(Device.cpu());
      return JniUtils.loadModule(
          scope, new ByteArrayInputStream(archive.toByteArray()), false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void add(ZipOutputStream zip, String name, String bytes) throws IOException {
    zip.putNextEntry(new ZipEntry("kernels/" + name));
    zip.write(bytes.getBytes(StandardCharsets.ISO_8859_1));
  }
}
