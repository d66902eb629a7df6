package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.LinkedHashMap;
import java.util.Map;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Tensors;
import org.construe.engine.tensor.Torch;

/**
 * A weighted average of a run's weights and those it started from (Wortsman et al. 2022). It gains
 * some of what an ensemble of the two would, in the time of one.
 */
final class Blend {
  private Blend() {}

  /** {@code keep} is the share of {@code first}. A tensor that it lacks stays as it was trained. */
  static Map<String, NDArray> of(
      NDManager scope, Map<String, NDArray> trained, Safetensors first, double keep) {
    var blend = new LinkedHashMap<>(trained);
    blend.replaceAll(
        (name, now) ->
            first.has(name) ? between(first.read(scope, name, now.getShape()), now, keep) : now);
    return blend;
  }

  /** The results belong to the scope of {@code before}. */
  private static NDArray between(NDArray before, NDArray now, double keep) {
    return Torch.withoutGradients(() -> Tensors.scaled(before.sub(now), (float) keep).add(now));
  }
}
