package org.construe.training.association;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import java.util.List;
import java.util.stream.IntStream;
import org.construe.engine.tensor.Attention;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Tensors;
import org.construe.inventory.induction.Induction;

/** A small left-to-right transformer over slots, in which forms and tags share one softmax. */
final class SlotNetwork {
  /** The most slots that it reads: all of a construction but the last. */
  static final int CONTEXT = Induction.MAX_LENGTH - 1;

  private static final int LAYERS = 4;
  private static final int WIDTH = 64;
  private static final int HEADS = 2;

  private final Layer slotEmbedding;
  private final Layer positionEmbedding;
  private final List<Layer> blocks;
  private final Layer norm;
  private final Layer head;

  SlotNetwork(Parameters parameters, int slots) {
    slotEmbedding = parameters.embedding("slots", Initial.uniform(0.1), slots, WIDTH);
    positionEmbedding = parameters.embedding("positions", Initial.uniform(0.1), CONTEXT, WIDTH);
    blocks = IntStream.range(0, LAYERS).mapToObj(i -> block(parameters, "block." + i)).toList();
    norm = parameters.layerNorm("norm", WIDTH);
    head = parameters.linear("head", WIDTH, slots);
  }

  /** For slots [batch, length], what has been read up to each: [batch, length, width]. */
  NDArray states(NDArray slots) {
    NDArray positions = Tensors.positions(slots.getManager(), slots.size(1));
    NDArray x = slotEmbedding.forward(slots).add(positionEmbedding.forward(positions));
    for (Layer block : blocks) {
      x = block.forward(x);
    }
    return x;
  }

  /** For states [n, width], the log-probability of each slot coming next: [n, slots]. */
  NDArray next(NDArray states) {
    return head.forward(norm.forward(states)).logSoftmax(1);
  }

  private static Layer block(Parameters parameters, String name) {
    Layer attention = attention(parameters, name + ".attention");
    Layer norm = parameters.layerNorm(name + ".norm", WIDTH);
    Layer up = parameters.linear(name + ".up", WIDTH, 3 * WIDTH);
    Layer down = parameters.linear(name + ".down", 3 * WIDTH, WIDTH);
    return x -> {
      NDArray attended = x.add(attention.forward(x));
      return attended.add(down.forward(Activation.relu(up.forward(norm.forward(attended)))));
    };
  }

  private static Layer attention(Parameters parameters, String name) {
    Layer norm = parameters.layerNorm(name + ".norm", WIDTH);
    Layer query = parameters.linear(name + ".query", WIDTH, WIDTH);
    Layer key = parameters.linear(name + ".key", WIDTH, WIDTH);
    Layer value = parameters.linear(name + ".value", WIDTH, WIDTH);
    Layer output = parameters.linear(name + ".output", WIDTH, WIDTH);
    return x -> {
      NDArray h = norm.forward(x);
      NDArray causal = Tensors.never(Tensors.distances(x.getManager(), x.size(1)).gt(0));
      return output.forward(
          Attention.of(query.forward(h), key.forward(h), value.forward(h), causal, HEADS).output());
    };
  }
}
