package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.construe.engine.tensor.Kernels;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.ConstrueException;
import org.jspecify.annotations.Nullable;

/** AdamW (Loshchilov and Hutter 2019) with gradient clipping, and a state that can be saved. */
public final class AdamW {
  private static final double BETA1 = 0.9;
  private static final double BETA2 = 0.98;
  private static final double DECAY = 0.01;
  private static final double MAX_NORM = 1;

  private final Map<String, NDArray> weights;
  private final Map<String, NDArray> state = new LinkedHashMap<>();

  /** An optimiser of these weights. It goes on from {@code saved} for those that it finds there. */
  public AdamW(Map<String, NDArray> weights, @Nullable Safetensors saved) {
    this.weights = weights;
    weights.forEach(
        (name, weight) -> {
          for (String part : List.of(".mean", ".variance", ".steps")) {
            Shape shape = part.equals(".steps") ? new Shape(1) : weight.getShape();
            NDManager scope = weight.getManager();
            state.put(
                name + part,
                saved != null && saved.has(name + part)
                    ? saved.read(scope, name + part, shape)
                    : scope.zeros(shape));
          }
        });
  }

  /** Moves every weight against its gradient, and clears that. Call it with no collector open. */
  public void step(NDManager scope, double rate) {
    var gradients = new LinkedHashMap<String, NDArray>();
    NDArray squares = scope.zeros(new Shape());
    for (var weight : weights.entrySet()) {
      NDArray gradient = weight.getValue().getGradient();
      gradient.attach(scope);
      gradients.put(weight.getKey(), gradient);
      NDArray flat = gradient.reshape(-1);
      squares.addi(flat.dot(flat));
    }
    double norm = Math.sqrt(squares.getFloat());
    if (!Double.isFinite(norm)) {
      throw new ConstrueException("Training has diverged. Lower the learning rate, and resume.");
    }
    NDArray divisor = scope.create((float) Math.max(1, norm / MAX_NORM));
    gradients.forEach(
        (name, gradient) -> {
          var tensors =
              new NDList(
                  weights.get(name),
                  gradient,
                  part(name, ".mean"),
                  part(name, ".variance"),
                  part(name, ".steps").addi(1),
                  divisor);
          Kernels.adamW(
              tensors, rate, BETA1, BETA2, gradient.getShape().dimension() > 1 ? DECAY : 0);
        });
  }

  /** What a later optimiser needs to go on from here. */
  public Map<String, NDArray> state() {
    return Collections.unmodifiableMap(state);
  }

  private NDArray part(String name, String part) {
    return Objects.requireNonNull(state.get(name + part));
  }
}
