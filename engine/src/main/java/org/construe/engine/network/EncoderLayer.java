package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.construe.engine.tensor.Attention;
import org.construe.engine.tensor.Layer;
import org.jspecify.annotations.Nullable;

/** A post-norm transformer layer of the backbone. */
final class EncoderLayer {
  /**
   * States, keys and values are [batch, length, width]; attention is [batch, heads, length, keys].
   */
  record Output(NDArray states, NDArray keys, NDArray values, NDArray attention) {
    NDList tensors() {
      return new NDList(states, keys, values, attention);
    }
  }

  private final int heads;
  private final Layer queriesKeysValues;
  private final Layer mix;
  private final Layer attentionNorm;
  private final Layer expand;
  private final Layer contract;
  private final Layer outputNorm;

  EncoderLayer(Pretrained backbone, int index) {
    int width = backbone.config().width();
    int inner = backbone.config().innerWidth();
    String name = "encoder." + index;
    String stored = backbone.config().family() + ".encoder.layer." + index;
    String self = stored + ".attention.self";
    heads = backbone.config().heads();
    queriesKeysValues =
        backbone.linear(
            name + ".qkv", width, width, self + ".query", self + ".key", self + ".value");
    mix =
        backbone
            .parameters()
            .withDropout(
                backbone.linear(name + ".mix", width, width, stored + ".attention.output.dense"));
    attentionNorm =
        backbone.layerNorm(name + ".attention_norm", stored + ".attention.output.LayerNorm");
    expand = backbone.linear(name + ".expand", width, inner, stored + ".intermediate.dense");
    contract =
        backbone
            .parameters()
            .withDropout(
                backbone.linear(name + ".contract", inner, width, stored + ".output.dense"));
    outputNorm = backbone.layerNorm(name + ".output_norm", stored + ".output.LayerNorm");
  }

  /**
   * Lets {@code x} attend to itself and, before that, to what this layer made of {@code context}.
   *
   * @param padding [batch, 1, 1, keys], over the context and then {@code x}
   */
  Output forward(NDArray x, @Nullable Output context, NDArray padding) {
    // What is needed only here is freed here, so that the next layer finds that memory in the
    // cache.
    try (NDManager own = x.getManager().newSubManager()) {
      NDManager caller = x.getManager();
      own.tempAttachAll(x);
      NDList parts = queriesKeysValues.forward(x).split(3, 2);
      NDArray keys = context == null ? parts.get(1) : context.keys().concat(parts.get(1), 1);
      NDArray values = context == null ? parts.get(2) : context.values().concat(parts.get(2), 1);
      Attention attention = Attention.of(parts.get(0), keys, values, padding, heads);
      var output = new Output(digest(x, attention.output()), keys, values, attention.weights());
      output.tensors().attach(caller);
      return output;
    }
  }

  /**
   * What {@link #forward} gives for each of some sentences that lie end to end in {@code x}. They
   * share the products with the weights, and each attends to itself alone.
   *
   * @param paddings for each sentence, [1, 1, 1, its length], in the scope that its output joins
   * @return the new states, end to end
   */
  NDArray forwardEach(NDArray x, List<NDArray> paddings, List<List<Output>> outputs) {
    long[] ends = paddings.stream().mapToLong(NDArray::size).toArray();
    Arrays.parallelPrefix(ends, Long::sum);
    try (NDManager own = x.getManager().newSubManager()) {
      NDManager caller = x.getManager();
      own.tempAttachAll(x);
      List<NDList> parts =
          queriesKeysValues.forward(x).split(ends, 1).stream()
              .limit(ends.length)
              .map(each -> each.split(3, 2))
              .toList();
      var attentions = new ArrayList<Attention>();
      for (NDList each : parts) {
        attentions.add(
            Attention.of(
                each.get(0), each.get(1), each.get(2), paddings.get(attentions.size()), heads));
      }
      NDArray states =
          digest(
              x,
              NDArrays.concat(new NDList(attentions.stream().map(Attention::output).toList()), 1));
      NDList apart = states.split(ends, 1);
      for (int i = 0; i < parts.size(); i++) {
        var output =
            new Output(
                apart.get(i),
                parts.get(i).get(1),
                parts.get(i).get(2),
                attentions.get(i).weights());
        output.tensors().attach(paddings.get(i).getManager());
        outputs.get(i).add(output);
      }
      states.attach(caller);
      return states;
    }
  }

  /** All that follows the attention, in which each row goes its own way. */
  private NDArray digest(NDArray x, NDArray attended) {
    NDArray mixed = attentionNorm.forward(mix.forward(attended).add(x));
    NDArray fed = contract.forward(Activation.gelu(expand.forward(mixed)));
    return outputNorm.forward(fed.add(mixed));
  }
}
