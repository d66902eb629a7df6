package org.construe.engine.decoding;

import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDManager;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.construe.engine.DeviceChoice;
import org.construe.engine.Guidance;
import org.construe.engine.ModelOptions;
import org.construe.engine.host.Folders;
import org.construe.engine.level.LevelHead;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.model.ModelInfo;
import org.construe.engine.network.Network;
import org.construe.engine.network.Predictor;
import org.construe.engine.network.Reading;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Int8Cache;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Precision;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.inventory.constructions.Inventory;

/** One trained model, or an ensemble of them, loaded for checking. Thread-safe. */
public final class Corrector implements AutoCloseable {
  /** A network, and how many masked copies it reads when it is guided. */
  record Member(
      Network network,
      Parameters parameters,
      int copies,
      boolean alwaysGuided,
      Optional<LevelHead> levelHead) {}

  /** The longest sentence that can be read. Every backbone has 512 positions. */
  public static final int MOST_PIECES = 500;

  private final Hardware hardware;
  private final ModelInfo info;
  private final Vocabulary vocabulary;
  private final List<Member> members = new ArrayList<>();

  /** Loads models, which must share a tokenizer. */
  public Corrector(
      List<ModelFolder> models, Guidance guidance, Hardware hardware, Progress progress) {
    this.hardware = hardware;
    info = models.getFirst().info();
    Path leading = info.fetchBackbone(progress);
    vocabulary = new Vocabulary(leading);
    try {
      for (ModelFolder model : models) {
        Path backbone = model.info().fetchBackbone(progress);
        if (!Vocabulary.isShared(leading, backbone)) {
          throw new ConstrueException(
              "The model in %s cannot join one for %s: its backbone, %s, has another tokenizer"
                  .formatted(model.path(), info.backbone(), model.info().backbone()));
        }
        members.add(Torch.beforeExit(() -> load(model, backbone, guidance, hardware)));
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Loads what the options name, on the device that they choose. */
  public static Corrector open(ModelOptions options, Progress progress) {
    return open(ModelFolder.chosenBy(options), options, progress);
  }

  /** Loads these models, whichever the options name. */
  public static Corrector open(List<ModelFolder> models, ModelOptions options, Progress progress) {
    Torch.useThreads(1);
    Hardware hardware = Hardware.forChecking(options.device());
    hardware.announceTrouble(progress);
    try {
      return new Corrector(models, options.guidance(), hardware, progress);
    } catch (EngineException e) {
      if (!hardware.device().isGpu()) {
        throw e;
      }
      return afterGpu(e, models, options, progress);
    }
  }

  /** Loads these models on the CPU, and says that this is because the GPU has failed. */
  public static Corrector afterGpu(
      EngineException failure, List<ModelFolder> models, ModelOptions options, Progress progress) {
    Hardware cpu = Hardware.forChecking(DeviceChoice.CPU).after(failure);
    cpu.announceTrouble(progress);
    return new Corrector(models, options.guidance(), cpu, progress);
  }

  public Hardware hardware() {
    return hardware;
  }

  /** The first model's description. */
  public ModelInfo info() {
    return info;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The constructions that the first model predicts, if it does. */
  public Optional<Inventory> inventory() {
    return members.getFirst().network().predictor().map(Predictor::inventory);
  }

  public Pass read(Pieces sentence) {
    return read(sentence, Guidance.AUTO);
  }

  /** With guidance {@code ON}, the decoder reads masked copies even if a check would not. */
  public Pass read(Pieces sentence, Guidance guidance) {
    return readAll(List.of(sentence), guidance).getFirst();
  }

  /**
   * Encodes sentences, for the caller to close. On a CPU each gets exactly what it would get alone.
   * A GPU's products may round a row differently among others.
   */
  public List<Pass> readAll(List<Pieces> sentences, Guidance guidance) {
    return readAll(members, sentences, guidance);
  }

  /** The same by the shallowest model alone, for a use that is not worth an ensemble's time. */
  public List<Pass> skimAll(List<Pieces> sentences) {
    Member quickest = Collections.min(members, Comparator.comparingDouble(this::shareOf));
    return readAll(List.of(quickest), sentences, Guidance.OFF);
  }

  private List<Pass> readAll(List<Member> readers, List<Pieces> sentences, Guidance guidance) {
    Parameters leader = readers.getFirst().parameters();
    if (sentences.size() != 1
        && (sentences.isEmpty() || !(leader.keepsRowsApart() || hardware.device().isGpu()))) {
      return readSingly(readers, sentences, guidance);
    }
    List<NDManager> scopes = sentences.stream().map(_ -> leader.scope().newSubManager()).toList();
    try {
      List<List<Reading>> readings =
          readers.stream().map(member -> member.network().readEach(scopes, sentences)).toList();
      var passes = new ArrayList<Pass>();
      for (Pieces sentence : sentences) {
        int row = passes.size();
        List<Opinion> opinions =
            IntStream.range(0, readers.size())
                .mapToObj(
                    i ->
                        new Opinion(
                            readers.get(i),
                            shareOf(readers.get(i)),
                            sentence,
                            readings.get(i).get(row),
                            guidance))
                .toList();
        passes.add(new Pass(sentence, scopes.get(row), opinions));
      }
      return passes;
    } catch (RuntimeException e) {
      scopes.forEach(NDManager::close);
      throw e;
    }
  }

  private List<Pass> readSingly(List<Member> readers, List<Pieces> sentences, Guidance guidance) {
    var passes = new ArrayList<Pass>();
    try {
      sentences.forEach(each -> passes.addAll(readAll(readers, List.of(each), guidance)));
      return passes;
    } catch (RuntimeException e) {
      passes.forEach(Pass::close);
      throw e;
    }
  }

  /** Encodes sentences as one padded batch, by the first model, for a use that keeps no tensor. */
  public <T> T encode(List<Pieces> sentences, Function<Reading, T> use) {
    Member leader = members.getFirst();
    try (NDManager scope = leader.parameters().scope().newSubManager()) {
      return use.apply(leader.network().read(scope, sentences));
    }
  }

  @Override
  public void close() {
    members.forEach(member -> member.parameters().close());
    vocabulary.close();
  }

  /** In proportion to its depth: a small network must not outvote what only a large one sees. */
  private double shareOf(Member member) {
    return (double) member.network().depth()
        / members.stream().mapToInt(each -> each.network().depth()).sum();
  }

  private Member load(ModelFolder model, Path backbone, Guidance guidance, Hardware hardware) {
    ModelInfo own = model.info();
    Inventory inventory = guidance == Guidance.OFF ? null : model.inventory().orElse(null);
    try (Safetensors weights = Safetensors.open(model.weights())) {
      Parameters parameters = Parameters.toRun(hardware, weights, cacheFor(model, weights));
      try {
        return new Member(
            new Network(backbone, own.architecture(), inventory, parameters),
            parameters,
            own.copies(),
            guidance == Guidance.ON || !own.unguided(),
            LevelHead.of(model));
      } catch (RuntimeException e) {
        parameters.close();
        throw e;
      }
    }
  }

  /** A user's own weights may retain their pupils' text, and so are never copied to the cache. */
  private Int8Cache cacheFor(ModelFolder model, Safetensors weights) {
    return hardware.precision() == Precision.INT8 && model.isShipped()
        ? Int8Cache.in(
            Folders.cache().resolve("int8").resolve(model.shippedName()), weights.fingerprint())
        : Int8Cache.NONE;
  }
}
