package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import org.construe.engine.tensor.Attention;
import org.construe.engine.tensor.Layer;
import org.jspecify.annotations.Nullable;

/** A post-norm transformer layer of the backbone. */
final class EncoderLayer {
  /**
   * States, keys and values are [batch, length, width]; attention is [batch, heads, length, keys].
   */
  record Output(NDArray states, NDArray keys, NDArray values, NDArray attention) {}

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
    mix = backbone.linear(name + ".mix", width, width, stored + ".attention.output.dense");
    attentionNorm =
        backbone.layerNorm(name + ".attention_norm", stored + ".attention.output.LayerNorm");
    expand = backbone.linear(name + ".expand", width, inner, stored + ".intermediate.dense");
    contract = backbone.linear(name + ".contract", inner, width, stored + ".output.dense");
    outputNorm = backbone.layerNorm(name + ".output_norm", stored + ".output.LayerNorm");
  }

  /**
   * Lets {@code x} attend to itself and, before that, to what this layer made of {@code context}.
   *
   * @param padding [batch, keys], over the context and then {@code x}
   */
  Output forward(NDArray x, @Nullable Output context, NDArray padding) {
    // What is needed only here is freed here, so that the next layer finds that memory in the
    // cache.
    try (NDManager own = x.getManager().newSubManager()) {
      NDManager caller = x.getManager();
      own.tempAttachAll(x);
      Output output = transform(x, context, padding);
      caller.attachAll(output.states(), output.keys(), output.values(), output.attention());
      return output;
    }
  }

  private Output transform(NDArray x, @Nullable Output context, NDArray padding) {
    NDList parts = queriesKeysValues.forward(x).split(3, 2);
    NDArray keys = context == null ? parts.get(1) : context.keys().concat(parts.get(1), 1);
    NDArray values = context == null ? parts.get(2) : context.values().concat(parts.get(2), 1);
    Attention attention =
        Attention.of(parts.get(0), keys, values, padding.reshape(x.size(0), 1, 1, -1), heads);
    NDArray mixed = attentionNorm.forward(mix.forward(attention.output()).add(x));
    NDArray fed = contract.forward(Activation.gelu(expand.forward(mixed)));
    return new Output(outputNorm.forward(fed.add(mixed)), keys, values, attention.weights());
  }
}
