package org.construe.training.loop;

import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.engine.Checker;
import org.construe.engine.DeviceChoice;
import org.construe.engine.ModelOptions;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.Architecture;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Step;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.report.Report;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Precision;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.Progress;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.constructions.Slot;
import org.construe.inventory.language.Tense;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.RecipeFile;
import org.construe.training.recipe.Stage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real loop on a tiny backbone, with a toy language in which "like" must agree with its
 * subject.
 */
class TrainingTest {
  private static final List<String> SINGULAR = List.of("He", "She");
  private static final List<String> PLURAL = List.of("We", "They");
  private static final List<String> FOODS = List.of("tea", "rice", "fish", "milk", "soup");

  @TempDir private static Path folder;

  @BeforeAll
  static void writeToyLanguage() throws IOException {
    var words = new HashSet<>(List.of("like", "likes", "liked", "hot"));
    Stream.of(SINGULAR, PLURAL, FOODS).forEach(words::addAll);
    TinyBackbone.writeTo(folder.resolve("backbone"), words);
    var pairs = new ArrayList<String>();
    for (String subject : Stream.concat(SINGULAR.stream(), PLURAL.stream()).toList()) {
      for (String food : FOODS) {
        String right =
            subject + (SINGULAR.contains(subject) ? " likes" : " like") + " hot " + food + ".";
        for (String verb : List.of("like", "likes")) {
          pairs.add(subject + " " + verb + " hot " + food + ".\t" + right);
        }
      }
    }
    assertThat(pairs.remove("She like hot soup.\tShe likes hot soup.")).isTrue();
    Files.write(folder.resolve("pairs.tsv"), pairs);
    new Inventory.Builder("en", "")
        .add(Stream.of("<PRON>", "likes", "hot").map(Slot::parse).toList(), 1, 0, List.of())
        .add(Stream.of("<PRON>", "like", "hot").map(Slot::parse).toList(), 1, 0, List.of())
        .build()
        .write(folder.resolve("toy.tsv"));
  }

  @Test
  void learnsACorrectionThatItHasNotSeen() throws IOException {
    train(recipe(1600), "learned", false, Integer.MAX_VALUE);

    try (Checker checker =
        Checker.open(
            ModelOptions.DEFAULT.withModels(List.of(folder.resolve("learned"))), Progress.SILENT)) {
      Report report = checker.check("She like hot soup. They like hot tea.");
      assertThat(report.corrected()).isEqualTo("She likes hot soup. They like hot tea.");
      assertThat(report.flags())
          .extracting(flag -> flag.span().of(report.text()))
          .containsExactly("like");
    }
  }

  @Test
  void aResumedRunEndsWithTheWeightsOfAnUnbrokenOne() throws IOException {
    Recipe recipe = recipe(100);
    train(recipe, "unbroken", false, Integer.MAX_VALUE);
    train(recipe, "broken", false, 4);
    assertThat(weightsOf("broken")).isNotEqualTo(weightsOf("unbroken"));

    train(recipe, "broken", true, Integer.MAX_VALUE);
    assertThat(weightsOf("broken")).isEqualTo(weightsOf("unbroken"));
  }

  @Test
  void dropoutChangesWhatIsLearnedAndIsResumedToo() throws IOException {
    train(recipe(100), "whole", false, Integer.MAX_VALUE);
    Recipe recipe = recipe(100, 0.2);
    train(recipe, "dropped", false, Integer.MAX_VALUE);
    assertThat(weightsOf("dropped")).isNotEqualTo(weightsOf("whole"));

    train(recipe, "dropped twice", false, 4);
    train(recipe, "dropped twice", true, Integer.MAX_VALUE);
    assertThat(weightsOf("dropped twice")).isEqualTo(weightsOf("dropped"));
  }

  @Test
  void theWrittenModelKeepsItsShareOfTheEarlierWeights() throws IOException {
    train(recipe(40), "earlier", false, Integer.MAX_VALUE);
    train(goingOn("earlier", 0), "later", false, Integer.MAX_VALUE);
    train(goingOn("earlier", 0.25), "blended", false, Integer.MAX_VALUE);

    try (NDManager scope = NDManager.newBaseManager(Device.cpu())) {
      NDList earlier = NDList.decode(scope, weightsOf("earlier"));
      NDList later = NDList.decode(scope, weightsOf("later"));
      assertThat(weightsOf("blended")).isNotEqualTo(weightsOf("later"));
      assertThat(NDList.decode(scope, weightsOf("blended")))
          .hasSameSizeAs(later)
          .allSatisfy(
              blended -> {
                String name = blended.getName();
                NDArray expected = earlier.get(name).mul(0.25).add(later.get(name).mul(0.75));
                assertThat(blended.allClose(expected, 2e-3, 1e-4, false)).as(name).isTrue();
              });
    }
  }

  @Test
  void aFinishedRunIsBlendedAnewWithoutTraining() throws IOException {
    train(recipe(40), "base", false, Integer.MAX_VALUE);
    train(goingOn("base", 0.5), "halved", false, Integer.MAX_VALUE);
    train(goingOn("base", 0.1), "reblended", false, Integer.MAX_VALUE);

    train(goingOn("base", 0.5), "reblended", true, Integer.MAX_VALUE);

    assertThat(weightsOf("reblended")).isEqualTo(weightsOf("halved"));
  }

  @Test
  void helpersPrepareTheBatchesThatTheLoopWouldHave() throws IOException {
    assertThat(batchesOf(recipe(4500), 3))
        .hasSizeGreaterThan(200)
        .isEqualTo(batchesOf(recipe(4500), 0));
  }

  @Test
  void rehearsingKeepsTheEarlierOddsWhateverThePairsSay() throws IOException {
    train(recipe(1600), "taught", false, Integer.MAX_VALUE);
    Files.writeString(folder.resolve("wrong.tsv"), "She like hot tea.\tShe like hot tea.\n");
    for (String take : List.of("pairs", "rehearsal")) {
      Path file =
          Files.writeString(
              folder.resolve(take + ".yaml"),
              "{from: taught, inventory: toy.tsv, batch: 16, stages: [{name: a, rate: [3e-3, 0], data: [{file: wrong.tsv, take: %s, sentences: 80}]}]}"
                  .formatted(take));
      train(RecipeFile.read(file, null), take, false, Integer.MAX_VALUE);

      try (Checker checker =
          Checker.open(
              ModelOptions.DEFAULT.withModels(List.of(folder.resolve(take))), Progress.SILENT)) {
        assertThat(checker.check("She like hot tea.").edits())
            .hasSize(take.equals("pairs") ? 0 : 1);
      }
    }
  }

  @Test
  void aPupilLearnsFromATeachersCorrectionsOfEssays() throws IOException {
    train(recipe(1600), "master", false, Integer.MAX_VALUE);
    train(recipe(20), "novice", false, Integer.MAX_VALUE);
    Files.writeString(
        folder.resolve("essay.txt"),
        "She like hot tea. She likes hot tea. We like hot tea. They likes hot rice. They like hot rice.");
    Path file =
        Files.writeString(
            folder.resolve("distil.yaml"),
            "{from: novice, teacher: master, inventory: toy.tsv, batch: 32, stages: [{name: a, rate: [1e-2, 1e-3], data: [{file: essay.txt, take: essays, sentences: 600}]}]}");

    train(RecipeFile.read(file, null), "pupil", false, Integer.MAX_VALUE);

    try (Checker checker =
        Checker.open(
            ModelOptions.DEFAULT.withModels(List.of(folder.resolve("pupil"))), Progress.SILENT)) {
      assertThat(checker.check("She like hot tea.").corrected()).isEqualTo("She likes hot tea.");
      assertThat(checker.check("They likes hot rice.").corrected())
          .isEqualTo("They like hot rice.");
      assertThat(checker.check("We like hot tea.").edits()).isEmpty();
    }
  }

  @Test
  void aModelLearnsAnErrorThatOnlyTheNeighboursTenseShows() throws IOException {
    var pairs = new ArrayList<String>();
    for (String food : FOODS) {
      pairs.add("They liked hot %1$s.\tThey liked hot %1$s.".formatted(food));
      pairs.add("We like %1$s.\tWe liked %1$s.".formatted(food));
      pairs.add("He liked hot %1$s.\tHe liked hot %1$s.".formatted(food));
      pairs.add("She liked hot %1$s.\tShe liked hot %1$s.".formatted(food));
    }
    Files.write(folder.resolve("story.tsv"), pairs);
    Files.write(
        folder.resolve("alone.tsv"),
        FOODS.stream().map("We like %1$s.\tWe like %1$s."::formatted).toList());
    Path file =
        Files.writeString(
            folder.resolve("story.yaml"),
            """
        backbone: '%s'
        architecture: {rank: 8, decoderWidth: 32, decoderLayers: 1, decoderHeads: 2, joinLayer: 1}
        inventory: none
        batch: 100
        stages:
          - name: a
            rate: [4e-3, 0]
            data: [{file: story.tsv, neighbours: true, sentences: 2400}, {file: alone.tsv, sentences: 1000}]
        """
                .formatted(folder.resolve("backbone")));

    train(RecipeFile.read(file, null), "storyteller", false, Integer.MAX_VALUE);

    try (Checker checker =
        Checker.open(
            ModelOptions.DEFAULT.withModels(List.of(folder.resolve("storyteller"))),
            Progress.SILENT)) {
      assertThat(checker.check("We like tea.").edits()).isEmpty();
      assertThat(checker.check("He liked hot rice. We like tea.").corrected())
          .isEqualTo("He liked hot rice. We liked tea.");
    }
  }

  @Test
  void aPresentTenseIsTaughtAsAnErrorOnlyAmongPastNeighbours() throws IOException {
    Files.writeString(folder.resolve("past.txt"), "They liked hot tea.\n");
    Recipe recipe =
        RecipeFile.read(
            Files.writeString(
                folder.resolve("past.yaml"),
                "{backbone: '%s', inventory: none, stages: [{name: a, rate: [1e-3, 0], data: [{file: past.txt, take: tenses, sentences: 60}]}]}"
                    .formatted(folder.resolve("backbone"))),
            null);

    Map<Boolean, Set<Tense>> toldWhereChanged =
        examplesOf(recipe, 0).stream()
            .flatMap(List::stream)
            .collect(
                partitioningBy(
                    example -> !example.script().departures().isEmpty(),
                    mapping(example -> example.source().around(), toSet())));

    assertThat(toldWhereChanged.get(true)).containsExactly(Tense.PAST);
    assertThat(toldWhereChanged.get(false)).contains(Tense.PRESENT, Tense.UNKNOWN);
  }

  @Test
  void aStageThatLearnsTensesChangesNoOtherWeight() throws IOException {
    train(recipe(100), "timeless", false, Integer.MAX_VALUE);
    Files.writeString(folder.resolve("tale.txt"), "They liked hot tea.\n");
    Path file =
        Files.writeString(
            folder.resolve("tale.yaml"),
            "{from: timeless, inventory: toy.tsv, stages: [{name: a, learns: tenses, rate: [1e-3, 1e-3], data: [{file: tale.txt, take: tenses, sentences: 60}]}]}");

    train(RecipeFile.read(file, null), "timed", false, Integer.MAX_VALUE);

    assertThat(weightOf("timed", Network.TENSE_GAINS, 2, 32))
        .isNotEqualTo(weightOf("timeless", Network.TENSE_GAINS, 2, 32));
    assertThat(weightOf("timed", "decoder.cursor.weight", 32, 32))
        .isEqualTo(weightOf("timeless", "decoder.cursor.weight", 32, 32));
  }

  @Test
  void aSentenceOfTheDevFileIsNeverLearnedFrom() throws IOException {
    Files.writeString(folder.resolve("dev.tsv"), "We likes tea.\tWe like tea.\n");
    Files.writeString(folder.resolve("leak.tsv"), "We like teas.\tHe likes rice. We like tea.\n");
    Path file =
        Files.writeString(
            folder.resolve("leak.yaml"),
            "{backbone: '%s', architecture: {joinLayer: 1}, inventory: none, dev: {file: dev.tsv}, stages: [{name: a, rate: [1, 1], data: [{file: leak.tsv}]}]}"
                .formatted(folder.resolve("backbone")));

    assertThatThrownBy(() -> train(RecipeFile.read(file, null), "leaky", false, 1))
        .hasMessageContaining("no sentences to train on");
  }

  @Test
  void anEarlierRunIsNeverOverwritten() throws IOException {
    Recipe recipe = recipe(20);
    train(recipe, "kept", false, 1);
    assertThatThrownBy(() -> train(recipe, "kept", false, 1)).hasMessageContaining("--resume");
  }

  @Test
  void aMissingCorpusIsNamedBeforeAnyTraining() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("missing.yaml"),
            "{inventory: none, stages: [{name: a, rate: [1, 1], data: [{file: gone.m2}]}]}");
    assertThatThrownBy(() -> train(RecipeFile.read(file, null), "never", false, 1))
        .hasMessageContaining("gone.m2: no such file");
    assertThat(folder.resolve("never")).doesNotExist();
  }

  @Test
  void aModelCanGoOnWithAnotherInventory() throws IOException {
    train(recipe(40), "first", false, Integer.MAX_VALUE);
    Inventory own =
        new Inventory.Builder("en", "")
            .add(
                Stream.of("<PRON>", "<VERB>", "hot", "soup").map(Slot::parse).toList(),
                1,
                0,
                List.of())
            .build();
    own.write(folder.resolve("own.tsv"));
    Path file =
        Files.writeString(
            folder.resolve("own.yaml"),
            """
            from: first
            inventory: own.tsv
            stages: [{name: a, learns: both, rate: [1e-3, 0], data: [{file: pairs.tsv, sentences: 40}]}]
            """);

    train(RecipeFile.read(file, null), "second", false, Integer.MAX_VALUE);

    assertThat(new ModelFolder(folder.resolve("second")).info().inventory()).isEqualTo(own.hash());
  }

  @Test
  void aPupilCanKeepFewerLayersThanTheModelThatItGoesOnFrom() throws IOException {
    train(recipe(40), "deep", false, Integer.MAX_VALUE);
    Path file =
        Files.writeString(
            folder.resolve("cut.yaml"),
            """
      from: deep
      architecture: {encoderLayers: 2, joinLayer: 1}
      inventory: toy.tsv
      stages: [{name: a, rate: [1e-3, 0], data: [{file: pairs.tsv}]}]
      """);

    train(RecipeFile.read(file, null), "shallow", false, Integer.MAX_VALUE);

    assertThat(new ModelFolder(folder.resolve("shallow")).info().architecture())
        .extracting(Architecture::encoderLayers, Architecture::decoderWidth)
        .containsExactly(2, 32);
  }

  @Test
  void onlyAnOracleFindsTheSchemesOfRealPairs() throws IOException {
    Recipe usual = recipe(40);
    Path file = folder.resolve("toy.yaml");
    Recipe oracle =
        RecipeFile.read(
            Files.writeString(file, "masking: oracle\n" + Files.readString(file)), null);

    assertThat(examplesOf(usual, 0)).allMatch(batch -> batch.getFirst().intended().isEmpty());
    assertThat(examplesOf(oracle, 0)).noneMatch(batch -> batch.getFirst().intended().isEmpty());

    train(usual, "foreseen", false, Integer.MAX_VALUE);
    train(oracle, "told", false, Integer.MAX_VALUE);
    assertThat(weightsOf("told")).isNotEqualTo(weightsOf("foreseen"));
  }

  private static List<List<List<Step>>> batchesOf(Recipe recipe, int helpers) {
    return examplesOf(recipe, helpers).stream()
        .map(batch -> batch.stream().map(example -> example.script().steps()).toList())
        .toList();
  }

  private static List<List<Example>> examplesOf(Recipe recipe, int helpers) {
    try (var vocabulary = new Vocabulary(folder.resolve("backbone"));
        var curriculum = new Curriculum(recipe, StartingPoint.of(recipe), vocabulary, helpers)) {
      Curriculum.Lesson lesson = curriculum.new Lesson(recipe.stages().getLast());
      return IntStream.range(0, lesson.rounds())
          .boxed()
          .flatMap(round -> lesson.round(round).stream())
          .toList();
    }
  }

  private static float[] weightOf(String model, String name, long... shape) {
    try (NDManager scope = Hardware.cpu(Precision.FP32).newScope();
        Safetensors saved = Safetensors.open(new ModelFolder(folder.resolve(model)).weights())) {
      return saved.read(scope, name, new Shape(shape)).toFloatArray();
    }
  }

  private static Recipe goingOn(String from, double keep) throws IOException {
    return RecipeFile.read(
        Files.writeString(
            folder.resolve("on.yaml"),
            """
            from: %s
            keep: %s
            inventory: toy.tsv
            batch: 100
            stages: [{name: a, learns: both, rate: [1e-2, 1e-2], data: [{file: pairs.tsv}]}]
            """
                .formatted(from, keep)),
        null);
  }

  private static Recipe recipe(int sentences) throws IOException {
    return recipe(sentences, 0);
  }

  private static Recipe recipe(int sentences, double dropout) throws IOException {
    return RecipeFile.read(
        Files.writeString(
            folder.resolve("toy.yaml"),
            """
        backbone: '%s'
        architecture: {rank: 8, decoderWidth: 32, decoderLayers: 1, decoderHeads: 2, joinLayer: 1}
        inventory: toy.tsv
        batch: 100
        stages:
          - {name: patterns, learns: predictor, rate: [1e-3, 1e-3], data: [{file: pairs.tsv, take: corrections}]}
          - {name: errors, learns: both, rate: [1e-2, 1e-3], warmup: 5, dropout: %s, data: [{file: pairs.tsv, sentences: %d}]}
        """
                .formatted(folder.resolve("backbone"), dropout, sentences)),
        null);
  }

  private static void train(Recipe recipe, String out, boolean resume, int mostBatches) {
    var batches = new AtomicInteger();
    new Training(
            recipe,
            folder.resolve(out),
            new Training.Listener() {
              @Override
              public void update(String task, long done, long total) {
                assertThat(done).isBetween(0L, total);
              }

              @Override
              public void finished(Stage stage, Path model) {
                assertThat(model.resolve("model.json")).exists();
              }

              @Override
              public boolean wantsToStop() {
                return batches.incrementAndGet() >= mostBatches;
              }
            })
        .run(Hardware.forTraining(DeviceChoice.CPU), 1, resume);
  }

  private static byte[] weightsOf(String out) throws IOException {
    return Files.readAllBytes(folder.resolve(out).resolve("weights.safetensors"));
  }
}
