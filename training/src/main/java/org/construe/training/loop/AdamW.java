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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    step(scope, rate, _ -> false);
  }

  /** The same, but the weights whose names pass this test stay as they are, with their state. */
  void step(NDManager scope, double rate, Predicate<String> rests) {
    var gradients = new LinkedHashMap<>(weights);
    gradients.keySet().removeIf(rests);
    if (gradients.isEmpty()) {
      return;
    }
    gradients.replaceAll((_, weight) -> weight.getGradient());
    var all = new NDList(gradients.values());
    all.attach(scope);
    double norm = Kernels.norm(all);
    if (!Double.isFinite(norm)) {
      throw new ConstrueException("Training has diverged. Lower the learning rate, and resume.");
    }
    NDArray divisor = scope.create((float) Math.max(1, norm / MAX_NORM));
    gradients.keySet().stream()
        .collect(
            Collectors.groupingBy(
                name -> part(name, ".mean").getShape().dimension() > 1 ? DECAY : 0))
        .forEach(
            (decay, names) -> {
              List<NDList> lists =
                  Stream.<Function<String, NDArray>>of(
                          weights::get,
                          gradients::get,
                          name -> part(name, ".mean"),
                          name -> part(name, ".variance"),
                          name -> part(name, ".steps"))
                      .map(tensor -> new NDList(names.stream().map(tensor).toList()))
                      .toList();
              Kernels.adamW(lists, divisor, rate, BETA1, BETA2, decay);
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
