package org.construe.training.loop;

import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.construe.engine.DeviceChoice;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.construe.training.recipe.Stage;

/**
 * Runs a recipe. The output folder holds a model that can be used at any time, and a checkpoint
 * from which a run that was stopped or killed goes on.
 */
public final class Training {
  private static final Duration BETWEEN_SAVES = Duration.ofMinutes(2);

  /** Hears how a run goes. */
  public interface Listener extends Progress {
    /** A stage has ended, and the output folder holds its model. */
    void finished(Stage stage, Path model);

    /**
     * A batch has brought a stage to this share. The loss is the corrector's, or NaN if it rested.
     */
    default void learned(Stage stage, double share, double loss) {}

    /** What to call a stage in its progress. It is counted from 1. */
    default String titleOf(Stage stage, int number, int of) {
      return "Stage %s of %s, %s".formatted(number, of, stage.name());
    }

    /** Asked after each batch. On yes, the run saves its place and returns. */
    default boolean wantsToStop() {
      return false;
    }
  }

  private final Recipe recipe;
  private final Path out;
  private final Path checkpoint;
  private final Listener listener;
  private final StartingPoint origin;

  public Training(Recipe recipe, Path out, Listener listener) {
    this.recipe = recipe;
    this.out = out;
    this.listener = listener;
    checkpoint = out.resolve("checkpoint.safetensors");
    origin = StartingPoint.of(recipe);
  }

  /**
   * Trains to the end of the recipe: from its start or, to resume, from the folder's checkpoint.
   * Beside a GPU, the threads prepare sentences for it. If it fails, they go on from the last save.
   */
  public void run(Hardware hardware, int threads, boolean resume) {
    prepareFolder(resume);
    try {
      runOn(hardware, threads);
    } catch (EngineException e) {
      if (!hardware.device().isGpu()) {
        throw e;
      }
      runOn(Hardware.forTraining(DeviceChoice.CPU).after(e), threads);
    }
  }

  private void runOn(Hardware hardware, int threads) {
    hardware.announceTrouble(listener);
    Path backbone = origin.info().fetchBackbone(listener);
    boolean resumes = Files.exists(checkpoint);
    try (Safetensors saved = resumes ? Safetensors.open(checkpoint) : origin.openWeights();
        Parameters parameters = Parameters.toTrain(hardware, recipe.seed(), saved);
        Teacher teacher =
            recipe
                .teacherInUse(origin.info().language())
                .map(model -> new Teacher(model, origin, hardware, listener))
                .orElse(null);
        var vocabulary = new Vocabulary(backbone);
        var curriculum =
            new Curriculum(recipe, origin, vocabulary, hardware.device().isGpu() ? threads : 0)) {

      var network =
          new Network(backbone, origin.info().architecture(), origin.inventory(), parameters);
      Position position =
          saved != null && resumes ? Position.in(saved, parameters.scope()) : Position.startOf(0);
      new Run(
              new Learner(network, parameters, saved, teacher, recipe.masking()),
              parameters,
              curriculum,
              position)
          .toEnd(threads);
    }
  }

  /** Finds what would go wrong later, while no time is lost yet. */
  private void prepareFolder(boolean resume) {
    Stream.of(
            recipe.sources().map(Source::file),
            recipe.noise().stream(),
            Stream.ofNullable(recipe.dev()).map(Recipe.Dev::file))
        .flatMap(names -> names.map(recipe::corpus))
        .filter(Files::notExists)
        .findFirst()
        .ifPresent(
            missing -> {
              throw new ConstrueException(
                  missing + ": no such file. Is --data the folder of the corpora?");
            });
    if (Files.exists(checkpoint) && !resume) {
      throw new ConstrueException(
          out + " holds a run already. Add --resume, or choose another folder.");
    }
    if (Files.notExists(checkpoint) && Files.exists(new ModelFolder(out).weights())) {
      throw new ConstrueException(
          out + " holds a model, and no checkpoint to resume from. Choose another folder.");
    }
    try {
      Files.createDirectories(out);
    } catch (IOException e) {
      throw new ConstrueException("Cannot make the folder " + out, e);
    }
  }

  private final class Run {
    private final Learner learner;
    private final Parameters parameters;
    private final Curriculum curriculum;
    private Position at;
    private long savedAt = System.nanoTime();

    Run(Learner learner, Parameters parameters, Curriculum curriculum, Position at) {
      this.learner = learner;
      this.parameters = parameters;
      this.curriculum = curriculum;
      this.at = at;
    }

    void toEnd(int threads) {
      if (at.stage() == recipe.stages().size()) {
        save(); // nothing is left to learn, but the recipe may now keep another share
      }
      while (at.stage() < recipe.stages().size()) {
        Stage stage = recipe.stages().get(at.stage());
        Torch.useThreads(threads); // a listener that checks text sets its own
        if (!teach(stage)) {
          save();
          return;
        }
        at = Position.startOf(at.stage() + 1);
        save();
        listener.finished(stage, out);
      }
    }

    /** Returns whether the stage was taught to its end. */
    private boolean teach(Stage stage) {
      Curriculum.Lesson lesson = curriculum.new Lesson(stage);
      String title = listener.titleOf(stage, at.stage() + 1, recipe.stages().size());
      var pace = new Pace();
      for (; at.round() < lesson.rounds(); at = at.nextRound()) {
        List<List<Example>> batches = lesson.round(at.round());
        while (at.batch() < batches.size()) {
          List<Example> batch = batches.get(at.batch());
          double rate = stage.rateAt(at.step(), (double) at.sentences() / lesson.sentences());
          var random = new SplittableRandom(Objects.hash(recipe.seed(), stage.name(), at.step()));
          Learner.Losses losses =
              Torch.beforeExit(() -> learner.learn(batch, stage, at.step(), rate, random));
          pace.add(losses, batch.size());
          at = at.after(batch.size());
          listener.update(title + ": " + pace, at.sentences(), lesson.sentences());
          listener.learned(
              stage, (double) at.sentences() / lesson.sentences(), losses.correction());
          if (listener.wantsToStop()) {
            return false;
          }
          if (System.nanoTime() - savedAt > BETWEEN_SAVES.toNanos()) {
            save();
          }
        }
      }
      listener.update(title + ": " + pace, lesson.sentences(), lesson.sentences());
      return true;
    }

    private void save() {
      try (NDArray position = at.toTensor(parameters.scope())) {
        Map<String, NDArray> state = learner.state();
        state.put(Position.NAME, position);
        Safetensors.write(checkpoint, state, DataType.FLOAT32);
        writeModel();
      } catch (IOException e) {
        throw new ConstrueException("Cannot save to " + out + ": " + e.getMessage(), e);
      }
      savedAt = System.nanoTime();
    }

    private void writeModel() throws IOException {
      try (NDManager scope = parameters.scope().newSubManager();
          Safetensors first = recipe.keep() > 0 ? origin.openWeights() : null) {
        Map<String, NDArray> weights =
            first == null
                ? parameters.trained()
                : Blend.of(scope, parameters.trained(), first, recipe.keep());
        new ModelFolder(out).write(origin.info(), weights, origin.inventory());
      }
    }
  }
}
