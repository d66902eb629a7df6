package org.construe.training.loop;

import ai.djl.ndarray.NDManager;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.model.ModelInfo;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;

/** A finished model whose odds another learns. Thread-safe. */
final class Teacher implements AutoCloseable {
  private final Parameters parameters;
  private final Network network;
  private final String fingerprint;

  /** It reads the pupil's masked copies, if the two have one inventory. */
  Teacher(ModelFolder model, StartingPoint pupil, Hardware hardware, Progress progress) {
    ModelInfo info = model.info();
    Path backbone = info.fetchBackbone(progress);
    if (!Vocabulary.isShared(backbone, pupil.info().fetchBackbone(progress))) {
      throw new ConstrueException(
          "The teacher's backbone, %s, has another tokenizer than %s"
              .formatted(info.backbone(), pupil.info().backbone()));
    }
    boolean guided = Objects.equals(info.inventory(), pupil.info().inventory());
    try (Safetensors weights = Safetensors.open(model.weights())) {
      fingerprint = weights.fingerprint();
      parameters = Parameters.toRun(hardware, weights);
      network =
          new Network(backbone, info.architecture(), guided ? pupil.inventory() : null, parameters);
    }
  }

  /** Tells its weights from any others. */
  String fingerprint() {
    return fingerprint;
  }

  RehearsalLoss.Odds oddsAlong(NDManager scope, List<Script> scripts, List<MaskedCopies> copies) {
    List<Pieces> sources = scripts.stream().map(Script::source).toList();
    return Torch.withoutGradients(
        () ->
            RehearsalLoss.Odds.of(
                network, network.remember(network.read(scope, sources), copies), scripts));
  }

  /** How it would correct each of some sentences, which should be about equally long. */
  List<Script> correct(List<Pieces> sentences) {
    try (NDManager scope = parameters.scope().newSubManager()) {
      return Torch.beforeExit(
          () ->
              Torch.withoutGradients(
                  () ->
                      Lockstep.scriptsFor(
                          network,
                          network.remember(network.read(scope, sentences), List.of()),
                          sentences)));
    }
  }

  @Override
  public void close() {
    parameters.close();
  }
}
