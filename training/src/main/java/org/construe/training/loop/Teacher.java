package org.construe.training.loop;

import ai.djl.ndarray.NDManager;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.construe.engine.DeviceChoice;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.model.ModelInfo;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.network.Memory;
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

/** A finished model whose odds another learns. */
final class Teacher implements AutoCloseable {
  private final Parameters parameters;
  private final Network network;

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
      parameters = Parameters.toRun(runningBeside(hardware), weights);
      network =
          new Network(backbone, info.architecture(), guided ? pupil.inventory() : null, parameters);
    }
  }

  /** Its odds along scripts that are given. */
  RehearsalLoss.Odds oddsAlong(NDManager scope, List<Script> scripts, List<MaskedCopies> copies) {
    List<Pieces> sources = scripts.stream().map(Script::source).toList();
    return Torch.withoutGradients(
        () -> RehearsalLoss.Odds.of(network, remember(scope, sources, copies), scripts));
  }

  /**
   * Its odds along its own corrections of sentences that are about equally long. Encoding is most
   * of the cost of either, so the two share it, and no correction is worth keeping.
   */
  RehearsalLoss.Odds oddsCorrecting(
      NDManager scope, List<Pieces> sentences, List<MaskedCopies> copies) {
    return Torch.withoutGradients(
        () -> {
          Memory memory = remember(scope, sentences, copies);
          return RehearsalLoss.Odds.of(
              network, memory, Lockstep.scriptsFor(network, memory, sentences));
        });
  }

  /** It takes no gradient, so on a CPU it can run as a check does, in fewer bits than its pupil. */
  private static Hardware runningBeside(Hardware pupil) {
    return pupil.device().isGpu() ? pupil : Hardware.forChecking(DeviceChoice.CPU);
  }

  private Memory remember(NDManager scope, List<Pieces> sentences, List<MaskedCopies> copies) {
    return network.remember(network.read(scope, sentences), copies);
  }

  @Override
  public void close() {
    parameters.close();
  }
}
