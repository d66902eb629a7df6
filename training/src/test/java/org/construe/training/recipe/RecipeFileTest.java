package org.construe.training.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.construe.engine.ModelSize;
import org.construe.engine.network.Architecture;
import org.construe.inventory.ConstrueException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeFileTest {
  private static final String STAGES =
      "stages: [{name: one, rate: [6e-4, 0], data: [{file: a.m2}]}]\n";

  @TempDir private Path folder;

  @Test
  void whatIsLeftOutHasItsDefault() throws IOException {
    Recipe recipe = read("architecture: {rank: 8}\n" + STAGES);
    assertThat(recipe.architecture())
        .isEqualTo(new Architecture(8, 384, 2, 6, 10, true, null, true, true, true));
    assertThat(recipe.corpus("a.m2")).isEqualTo(folder.resolve("a.m2"));
    assertThat(recipe.stages().getFirst().data())
        .containsExactly(new Source("a.m2", Source.Take.PAIRS, null, 0, false, List.of()));
  }

  @Test
  void aRecipeSavedByNotepadReadsTheSame() throws IOException {
    assertThat(read(("\uFEFFseed: 7\n" + STAGES).replace("\n", "\r\n")))
        .isEqualTo(read("seed: 7\n" + STAGES));
  }

  @Test
  void theLargeModelIsNamedByTheRecipeOrByTheSize() throws IOException {
    assertThat(read("from: shipped-large\n" + STAGES).from()).isEqualTo(Recipe.SHIPPED_LARGE);

    Path file = Files.writeString(folder.resolve("tune.yaml"), "from: shipped\n" + STAGES);
    assertThat(RecipeFile.read(file, null, ModelSize.LARGE).from()).isEqualTo(Recipe.SHIPPED_LARGE);

    Files.writeString(file, STAGES);
    assertThatThrownBy(() -> RecipeFile.read(file, null, ModelSize.LARGE))
        .hasMessageContaining("from: shipped");
  }

  @Test
  void theRateWarmsUpAndThenFollowsItsLine() {
    var stage =
        new Stage(
            "one",
            Stage.Learner.CORRECTOR,
            List.of(4.0, 0.0),
            3,
            List.of(new Source("a", Source.Take.PAIRS, null, 0, false, List.of())),
            0,
            0);
    assertThat(stage.rateAt(0, 0)).isEqualTo(1);
    assertThat(stage.rateAt(50, 0.5)).isEqualTo(2);
  }

  @Test
  void restingLayersLearnFromEveryFourthBatch() throws IOException {
    Stage stage =
        read("stages: [{name: one, rate: [1, 0], restingLayers: 6, data: [{file: a}]}]")
            .stages()
            .getFirst();
    assertThat(IntStream.range(0, 5).map(stage::restingAt)).containsExactly(0, 6, 6, 6, 0);
  }

  @Test
  void onlyDrillsHaveTopics() {
    assertThatThrownBy(
            () -> read("stages: [{name: one, rate: [1, 0], data: [{file: a, topics: [order]}]}]"))
        .hasMessageContaining("'a' has topics, but takes no drills");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      sede: 1            | 'sede' is not a setting
      seed: many         | 'seed' cannot have that value
      copies: 9          | copies must be from 1 to 4
      keep: 1            | keep must be at least 0, and under 1
      keep: 0.3          | 'keep' needs a model to go on 'from'
      dev: {file: a.m2}  | both trained on and scored on
      batch: [           | is not valid YAML
      """)
  void aFaultIsNamed(String line, String message) {
    assertThatThrownBy(() -> read(line + "\n" + STAGES))
        .isInstanceOf(ConstrueException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "english",
    "english-further",
    "english-drilled",
    "english-large-start",
    "english-large",
    "english-large-further",
    "english-large-drilled",
    "english-large-tenses",
    "english-large-synthetic",
    "english-large-pairs",
    "english-large-essays",
    "english-large-prose",
    "english-distilled",
    "english-prose",
    "chinese-essays",
    "chinese-further",
    "chinese",
    "ablations/steering"
  })
  void theShippedRecipesAreValid(String name) {
    assertThat(RecipeFile.read(Path.of("recipes", name + ".yaml"), folder).stages()).isNotEmpty();
  }

  private Recipe read(String yaml) throws IOException {
    return RecipeFile.read(Files.writeString(folder.resolve("recipe.yaml"), yaml), null);
  }
}
