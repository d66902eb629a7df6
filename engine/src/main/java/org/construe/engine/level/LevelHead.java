package org.construe.engine.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.AtomicFile;
import org.construe.inventory.ConstrueException;

/**
 * A linear map from an {@link Impression} to a raw score. Being linear, it gives the same for an
 * essay's mean impression as the mean of what it gives for each sentence. So a check keeps one
 * number for a sentence, and typing in one sentence rescores that one alone.
 */
public final class LevelHead {
  public static final String FILE_NAME = "level.json";

  private static final int FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final double bias;
  private final double[] coefficients;
  private final LevelScale scale;

  /** A raw score, with the scale that it is on. */
  public record Score(double value, LevelScale scale) {}

  public LevelHead(double bias, double[] coefficients, LevelScale scale) {
    this.scale = scale;
    this.bias = bias;
    this.coefficients = coefficients.clone();
  }

  /** A model's head. One that was trained on other weights would talk nonsense, and is none. */
  public static Optional<LevelHead> of(ModelFolder model) {
    Path file = model.path().resolve(FILE_NAME);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      JsonNode json = JSON.readTree(Files.readAllBytes(file));
      if (json.required("format").asInt() != FORMAT) {
        throw new ConstrueException(file + " has a format that this Construe does not read");
      }
      var head =
          new LevelHead(
              json.required("bias").asDouble(),
              JSON.treeToValue(json.required("coefficients"), double[].class),
              JSON.treeToValue(json.required("scale"), LevelScale.class));
      return Optional.of(head)
          .filter(_ -> json.required("weights").asText().equals(fingerprintOf(model)));
    } catch (IOException | IllegalArgumentException e) {
      throw new ConstrueException("Cannot read " + file + ": it is damaged", e);
    }
  }

  public Score scoreOf(float[] impression) {
    if (impression.length != coefficients.length) {
      throw new ConstrueException("The model's " + FILE_NAME + " does not fit its backbone");
    }
    double score = bias;
    for (int i = 0; i < impression.length; i++) {
      score += coefficients[i] * impression[i];
    }
    return new Score(score, scale);
  }

  /** Writes it into the model's folder, bound to the weights that are there now. */
  public void writeInto(ModelFolder model) {
    ObjectNode json = JSON.createObjectNode().put("format", FORMAT);
    json.put("weights", fingerprintOf(model)).put("bias", bias);
    json.set("scale", JSON.valueToTree(scale));
    var array = json.putArray("coefficients");
    for (double coefficient : coefficients) {
      array.add((float) coefficient);
    }
    AtomicFile.write(model.path().resolve(FILE_NAME), json + "\n");
  }

  private static String fingerprintOf(ModelFolder model) {
    try (Safetensors weights = Safetensors.open(model.weights())) {
      return weights.fingerprint();
    }
  }
}
