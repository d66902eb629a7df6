package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Precision;
import org.construe.engine.tensor.Safetensors;

/** A RoBERTa with random weights, two narrow layers and a few whole words for its vocabulary. */
final class TinyBackbone {
  private static final int WIDTH = 32;

  private TinyBackbone() {}

  static void writeTo(Path folder, Set<String> words) throws IOException {
    var vocabulary = new LinkedHashMap<String, Integer>();
    Stream.concat(
            Stream.of("<s>", "<pad>", "</s>", "<unk>", "."),
            words.stream().sorted().map(word -> "Ġ" + word))
        .forEach(piece -> vocabulary.put(piece, vocabulary.size()));
    Files.createDirectories(folder);
    Files.writeString(
        folder.resolve("tokenizer.json"),
        """
        {"version": "1.0", "added_tokens": [], "normalizer": null,
         "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true},
         "post_processor": {"type": "RobertaProcessing", "sep": ["</s>", 2], "cls": ["<s>", 0],
                            "trim_offsets": true, "add_prefix_space": false},
         "decoder": {"type": "ByteLevel", "add_prefix_space": true, "trim_offsets": true},
         "model": {"type": "WordLevel", "unk_token": "<unk>", "vocab": %s}}
        """
            .formatted(new ObjectMapper().writeValueAsString(vocabulary)));
    Files.writeString(
        folder.resolve("config.json"),
        """
        {"model_type": "roberta", "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2,
         "num_attention_heads": 2, "vocab_size": %d, "max_position_embeddings": 32,
         "type_vocab_size": 1, "pad_token_id": 1, "layer_norm_eps": 1e-5}
        """
            .formatted(vocabulary.size()));
    writeWeights(folder.resolve("model.safetensors"), vocabulary.size());
  }

  private static void writeWeights(Path file, int pieces) throws IOException {
    var linears = new ArrayList<>(List.of("lm_head.dense"));
    var norms = new ArrayList<>(List.of("lm_head.layer_norm", "roberta.embeddings.LayerNorm"));
    for (String layer : List.of("roberta.encoder.layer.0.", "roberta.encoder.layer.1.")) {
      Stream.of(
              "attention.self.query",
              "attention.self.key",
              "attention.self.value",
              "attention.output.dense",
              "intermediate.dense",
              "output.dense")
          .forEach(name -> linears.add(layer + name));
      norms.addAll(List.of(layer + "attention.output.LayerNorm", layer + "output.LayerNorm"));
    }
    try (NDManager scope = Hardware.cpu(Precision.FP32).newScope()) {
      var random = new SplittableRandom(1);
      IntFunction<NDArray> rows =
          count -> Initial.uniform(0.25).create(scope, new Shape(count, WIDTH), random);
      var tensors = new HashMap<String, NDArray>();
      linears.forEach(name -> tensors.put(name + ".weight", rows.apply(WIDTH)));
      norms.forEach(name -> tensors.put(name + ".weight", scope.ones(new Shape(WIDTH))));
      Stream.concat(linears.stream(), norms.stream())
          .forEach(name -> tensors.put(name + ".bias", scope.zeros(new Shape(WIDTH))));
      tensors.put("roberta.embeddings.word_embeddings.weight", rows.apply(pieces));
      tensors.put("roberta.embeddings.position_embeddings.weight", rows.apply(32));
      tensors.put("roberta.embeddings.token_type_embeddings.weight", rows.apply(1));
      tensors.put("lm_head.bias", scope.zeros(new Shape(pieces)));
      Safetensors.write(file, tensors, DataType.FLOAT32);
    }
  }
}
