package org.construe.app.cli;

import java.nio.file.Path;
import org.construe.engine.ModelOptions;
import org.construe.engine.tensor.Hardware;
import org.construe.training.loop.Training;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.RecipeFile;
import org.construe.training.recipe.Stage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code construe train}: runs a recipe. */
@Command(name = "train", description = "Trains or fine-tunes a model by a recipe.")
final class TrainCommand extends Subcommand {
  @picocli.CommandLine.Parameters(
      paramLabel = "RECIPE",
      description = "A YAML file of data, stages, rates and a seed.")
  private Path recipeFile = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the model and its checkpoint go.")
  private Path out = Path.of("");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder of the corpora, in place of the recipe's.")
  private @Nullable Path data;

  @Option(names = "--resume", description = "Goes on from the checkpoint in the output folder.")
  private boolean resume;

  @Mixin private final ModelFlags flags = new ModelFlags();

  @Override
  public Integer call() {
    Recipe recipe = RecipeFile.read(recipeFile, data);
    ModelOptions options = flags.modelOptions();
    new Training(
            recipe,
            out,
            new Training.Listener() {
              @Override
              public void update(String task, long done, long total) {
                terminal().progress().update(task, done, total);
              }

              @Override
              public void finished(Stage stage, Path model) {
                terminal().say("Saved after '" + stage.name() + "'");
              }
            })
        .run(Hardware.forTraining(options.device()), options.threads(), resume);
    return RAN;
  }
}
