package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import java.util.stream.Stream;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;

/** The backbone's tensors, made into layers: frozen and adapted if linear, trained if norms. */
record Pretrained(BackboneConfig config, Safetensors file, Parameters parameters, int rank) {
  NDArray tensor(String stored, long... shape) {
    return file.read(parameters.scope(), stored, new Shape(shape));
  }

  /** Looks up each piece's vector. */
  Layer pieces() {
    return parameters.table(file, piecesName(), piecesShape());
  }

  /** Scores every piece against a vector, with the table that {@link #pieces} looks up. */
  Layer pieceScores(String name, String storedBias) {
    return parameters.frozen(
        name,
        piecesShape(),
        () -> tensor(piecesName(), piecesShape().getShape()),
        tensor(storedBias, config.vocabulary()));
  }

  /** One layer from the stored ones, whose outputs it gives side by side. */
  Layer linear(String name, long inputs, long outputs, String... stored) {
    return parameters.adapted(
        name,
        new Shape(stored.length * outputs, inputs),
        () -> stacked(stored, ".weight", outputs, inputs),
        stacked(stored, ".bias", outputs),
        rank);
  }

  Layer layerNorm(String name, String stored) {
    boolean legacy = file.has(stored + ".gamma");
    return parameters.junction(
        parameters.layerNorm(
            name,
            config.width(),
            from(stored + (legacy ? ".gamma" : ".weight")),
            from(stored + (legacy ? ".beta" : ".bias")),
            config.epsilon()));
  }

  private String piecesName() {
    return config.family() + ".embeddings.word_embeddings.weight";
  }

  private Shape piecesShape() {
    return new Shape(config.vocabulary(), config.width());
  }

  private Initial from(String stored) {
    return (scope, shape, _) -> file.read(scope, stored, shape);
  }

  private NDArray stacked(String[] stored, String suffix, long... shape) {
    try (var parts =
        new NDList(Stream.of(stored).map(name -> tensor(name + suffix, shape)).toList())) {
      return NDArrays.concat(parts);
    }
  }
}
