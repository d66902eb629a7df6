package org.construe.engine.network;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.construe.inventory.ConstrueException;

/** What Construe needs from the {@code config.json} of a BERT or RoBERTa encoder. */
@JsonIgnoreProperties(ignoreUnknown = true)
record BackboneConfig(
    @JsonProperty(value = "model_type", required = true) String family,
    @JsonProperty(value = "hidden_size", required = true) int width,
    @JsonProperty(value = "intermediate_size", required = true) int innerWidth,
    @JsonProperty(value = "num_hidden_layers", required = true) int layers,
    @JsonProperty(value = "num_attention_heads", required = true) int heads,
    @JsonProperty(value = "vocab_size", required = true) int vocabulary,
    @JsonProperty(value = "max_position_embeddings", required = true) int positions,
    @JsonProperty(value = "type_vocab_size", required = true) int segments,
    @JsonProperty(value = "pad_token_id", required = true) int padding,
    @JsonProperty(value = "layer_norm_eps", required = true) float epsilon) {

  static BackboneConfig read(Path file) {
    try {
      BackboneConfig config = new ObjectMapper().readValue(file.toFile(), BackboneConfig.class);
      if (!Set.of("bert", "roberta").contains(config.family())) {
        throw new ConstrueException(
            file + " describes a " + config.family() + " model, not BERT or RoBERTa");
      }
      return config;
    } catch (IOException e) {
      throw new ConstrueException(file + " is not the configuration of a BERT or RoBERTa model", e);
    }
  }

  boolean isRoberta() {
    return family.equals("roberta");
  }

  /** RoBERTa counts positions from just after its padding index. */
  int firstPosition() {
    return isRoberta() ? padding + 1 : 0;
  }
}
