package org.construe.training.recipe;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.construe.engine.ModelOptions;
import org.construe.engine.ModelSize;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.Architecture;
import org.construe.engine.network.MaskedCopies;
import org.construe.inventory.ConstrueException;
import org.jspecify.annotations.Nullable;

/**
 * What to train, on what, and how fast. It is read from a small YAML file, in which only {@code
 * stages} is required.
 *
 * @param data the folder that every corpus is named from
 * @param from a model to go on from, in which case its backbone and architecture hold: a folder,
 *     {@code shipped} or {@code shipped-large}
 * @param teacher the model whose odds are learned along essays and rehearsed pairs; by default,
 *     {@code from}
 * @param inventory a file, {@code shipped} or {@code none}
 * @param copies how many masked copies the finished model reads
 * @param batch how many pieces a batch holds, padding included
 * @param noise files of learners' pairs, from which synthetic errors are drawn
 * @param keep the share that the weights of {@code from} keep in the model that is written
 */
public record Recipe(
    String language,
    String backbone,
    Architecture architecture,
    String data,
    @Nullable String from,
    @Nullable String teacher,
    String inventory,
    MaskingMethod masking,
    int copies,
    long seed,
    int batch,
    List<String> noise,
    @Nullable Dev dev,
    List<Stage> stages,
    double keep) {
  public static final String SHIPPED = "shipped";
  public static final String SHIPPED_LARGE = "shipped-large";
  public static final String NONE = "none";

  /**
   * How the predictor's targets are chosen among overlapping matches (Cao et al., algorithms 1 and
   * 2).
   */
  public enum MaskingMethod {
    DYNAMIC,
    FIXED,
    /** Dynamic, and the corrector reads the true schemes: the ceiling of a perfect predictor. */
    ORACLE
  }

  /** An M2 file, on whose first {@code sentences} the model is scored after each stage. */
  public record Dev(String file, @Nullable Integer sentences) {
    public Dev {
      require(file != null, "dev needs a file");
      require(sentences == null || sentences > 0, "dev needs at least 1 sentence");
    }
  }

  public Recipe {
    require(stages != null && !stages.isEmpty(), "there are no stages");
    require(batch >= 16, "a batch must hold at least 16 pieces");
    require(
        copies >= 1 && copies <= MaskedCopies.MOST,
        "copies must be from 1 to " + MaskedCopies.MOST);
    require(keep >= 0 && keep < 1, "keep must be at least 0, and under 1");
    require(keep == 0 || from != null, "'keep' needs a model to go on 'from'");
    teacher = teacher == null ? from : teacher;
    for (Stage stage : stages) {
      require(
          !stage.learns().includesPredictor() || !inventory.equals(NONE),
          "the stage '" + stage.name() + "' needs an inventory");
      for (Source source : stage.data()) {
        require(
            source.noise() == 0 || !noise.isEmpty(),
            "the stage '" + stage.name() + "' adds noise, but no 'noise' files are named");
        require(
            !source.take().isTaught() || teacher != null,
            "the stage '" + stage.name() + "' needs a 'teacher', or a model to go on 'from'");
        require(
            dev == null || !dev.file().equals(source.file()),
            "'" + source.file() + "' is both trained on and scored on");
      }
    }
  }

  /** The options with the model that a {@code from} names in place of theirs. */
  public static ModelOptions choosing(String from, ModelOptions options) {
    return options
        .withSize(from.equals(SHIPPED_LARGE) ? ModelSize.LARGE : ModelSize.STANDARD)
        .withModels(
            List.of(SHIPPED, SHIPPED_LARGE).contains(from) ? List.of() : List.of(Path.of(from)));
  }

  /** The model that a {@code from} names. A shipped one is the one for {@code language}. */
  public static ModelFolder modelCalled(String from, String language) {
    ModelOptions chosen = choosing(from, ModelOptions.DEFAULT);
    return chosen.models().isEmpty()
        ? ModelFolder.shipped(language, chosen.size())
        : new ModelFolder(chosen.models().getFirst());
  }

  /** The data of all the stages. */
  public Stream<Source> sources() {
    return stages.stream().flatMap(stage -> stage.data().stream());
  }

  /** The teacher, if any stage needs its odds. */
  public Optional<ModelFolder> teacherInUse(String spoken) {
    boolean isNeeded = sources().anyMatch(source -> source.take().isTaught());
    return Optional.ofNullable(teacher)
        .filter(_ -> isNeeded)
        .map(name -> modelCalled(name, spoken));
  }

  /** Where a corpus is. */
  public Path corpus(String name) {
    return Path.of(data).resolve(name);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ConstrueException(otherwise);
    }
  }
}
