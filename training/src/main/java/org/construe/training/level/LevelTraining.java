package org.construe.training.level;

import java.nio.file.Path;
import java.util.List;
import org.construe.engine.ModelOptions;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.level.LevelHead;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.report.Level;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;

/** Trains and scores the level head of one model, whose own weights stay as they are. */
public final class LevelTraining implements AutoCloseable {
  /** The penalty that cross-validation chose, and how the held-out essays fared under it. */
  public record Trained(double penalty, Agreement crossValidated) {}

  private final ModelFolder model;
  private final EssayReader reader;

  public LevelTraining(Path folder, ModelOptions options, Progress progress) {
    model = new ModelFolder(folder);
    if (!model.info().language().equals("en")) {
      throw new ConstrueException("Only an English model can have a level head");
    }
    reader =
        new EssayReader(
            Corrector.open(List.of(model), options.withConstructions(false), progress),
            options.threads(),
            progress);
  }

  /** Writes the head into the model's folder. */
  public Trained train(List<GradedEssay> essays) {
    List<ReadEssay> read = longEnough(essays, "learn from");
    Torch.useThreads(reader.threads());
    Ridge.Fit fit = Torch.beforeExit(() -> Ridge.fit(read));
    fit.head().writeInto(model);
    return new Trained(fit.penalty(), Agreement.of(fit.heldOut(), gradesOf(read)));
  }

  /** By the head that is in the folder. */
  public Agreement score(List<GradedEssay> essays) {
    LevelHead head =
        LevelHead.of(model)
            .orElseThrow(
                () -> new ConstrueException("The model in " + model.path() + " has no level head"));
    List<ReadEssay> read = longEnough(essays, "score on");
    return Agreement.of(
        read.stream().mapToDouble(essay -> essay.levelBy(head)).toArray(), gradesOf(read));
  }

  @Override
  public void close() {
    reader.corrector().close();
  }

  /** Those essays that would get a level. */
  private List<ReadEssay> longEnough(List<GradedEssay> essays, String purpose) {
    List<ReadEssay> read =
        reader.read(essays, "Reading essays to " + purpose).stream()
            .filter(essay -> essay.words() >= Level.FEWEST_WORDS)
            .toList();
    if (read.isEmpty()) {
      throw new ConstrueException(
          "No essay to %s has %s words of English".formatted(purpose, Level.FEWEST_WORDS));
    }
    return read;
  }

  private static double[] gradesOf(List<ReadEssay> essays) {
    return essays.stream().mapToDouble(ReadEssay::grade).toArray();
  }
}
