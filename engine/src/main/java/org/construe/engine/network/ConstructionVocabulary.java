package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.HashMap;
import java.util.List;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Kernels;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Tensors;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.constructions.Construction;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.constructions.Slot;
import org.jspecify.annotations.Nullable;

/**
 * A vector for each construction (Cao et al., eq. 4). Most are too rare to learn alone, so a vector
 * is those of its slots side by side, and then a few numbers of its own.
 */
final class ConstructionVocabulary {
  private static final int SLOT_WIDTH = 48;
  private static final int OWN_WIDTH = 16;

  private final int longest;
  private final int[] slotIds;
  private final Layer slots;
  private final Layer own;
  private final @Nullable NDArray finished;

  ConstructionVocabulary(Parameters parameters, Inventory inventory) {
    List<Construction> constructions = inventory.constructions();
    longest =
        constructions.stream()
            .mapToInt(each -> each.slots().size())
            .max()
            .orElseThrow(() -> new ConstrueException("The inventory has no constructions"));
    slotIds = new int[constructions.size() * longest]; // 0 past a construction's last slot
    var ids = new HashMap<Slot, Integer>();
    for (Construction construction : constructions) {
      int at = construction.id() * longest;
      for (Slot slot : construction.slots()) {
        slotIds[at++] = ids.computeIfAbsent(slot, _ -> ids.size() + 1);
      }
    }
    slots =
        parameters.embedding(
            Predictor.PREFIX + "slots", Initial.uniform(0.3), ids.size() + 1L, SLOT_WIDTH);
    own =
        parameters.embedding(
            Predictor.PREFIX + "own", Initial.uniform(0.05), constructions.size(), OWN_WIDTH);
    finished = parameters.isTraining() ? null : build(parameters.scope());
  }

  /** The most slots that a construction has. */
  int longest() {
    return longest;
  }

  int width() {
    return longest * SLOT_WIDTH + OWN_WIDTH;
  }

  /** [constructions, width]. While training it changes with each step, and belongs to the scope. */
  NDArray table(NDManager scope) {
    return finished != null ? finished : build(scope);
  }

  /** Scores rows of {@link #width} against every construction. */
  Layer matcher(Parameters parameters) {
    return finished == null
        ? x -> Kernels.similarities(x, build(x.getManager()))
        : parameters.frozen(
            Predictor.PREFIX + "table",
            finished,
            parameters.scope().zeros(new Shape(finished.size(0))));
  }

  private NDArray build(NDManager scope) {
    int count = slotIds.length / longest;
    return slots
        .forward(scope.create(slotIds))
        .reshape(count, -1)
        .concat(own.forward(Tensors.positions(scope, count)), 1);
  }
}
