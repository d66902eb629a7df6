package org.construe.training.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.DeviceChoice;
import org.construe.engine.ModelOptions;
import org.construe.engine.Sensitivity;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.level.LevelHead;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.report.Level;
import org.construe.inventory.Progress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Trains a head for a copy of the shipped model on made-up essays, and checks with it. */
class LevelTrainingTest {
  private static final List<String> WEAK =
      List.of(
          "I has two dog and he like eat.",
          "My mother she cook very good the rice.",
          "Yesterday i go to school with my freind.",
          "In my city have many car and bus.",
          "I like very much the football becouse is fun.",
          "We is happy when go to the beach.",
          "My brother have ten year and play all day.");

  private static final List<String> STRONG =
      List.of(
          "Whether such measures would curb congestion remains an open question.",
          "The committee, having weighed the evidence, declined to intervene.",
          "Few inventions have reshaped domestic life as thoroughly as this one.",
          "It is tempting to attribute the decline to a single cause.",
          "Critics contend that the policy entrenches existing inequalities.",
          "Seldom has a reform been greeted with such scepticism.",
          "The novel's restraint is precisely what makes it so affecting.");

  private static final String BEGINNERS =
      """
      My name is Ana and i have twelve year. I live in small town with my famly. My father work \
      in a shop and my mother is teacher. We has one cat, she is black and like sleep. In the \
      morning I go to school by the bus. My favourite subject are music becouse i like sing. \
      After school i playing with my freinds in the park. On sunday we visit to my grandmother. \
      She make a cake very good. I am very happy for live here.""";

  private static final String EXPERTS =
      """
      Urban planners have long assumed that wider roads relieve congestion, yet the evidence points \
      stubbornly the other way. Each additional lane invites journeys that would otherwise never \
      have been made, until the traffic is as sluggish as before. Cities that have dared to \
      reclaim space for pedestrians report not paralysis but revival. Admittedly, such schemes \
      impose real costs on those with no alternative to driving. The remedy, however, lies in \
      providing that alternative, rather than in clinging to a doctrine which experience has so \
      thoroughly discredited.""";

  private static final ModelOptions OPTIONS =
      ModelOptions.DEFAULT.withDevice(DeviceChoice.CPU).withThreads(2).withConstructions(false);

  @TempDir static Path folder;
  private static Checker checker;

  @BeforeAll
  static void train() throws IOException {
    ModelFolder shipped = ModelFolder.chosenBy(OPTIONS).getFirst();
    for (String name : List.of("model.json", "weights.safetensors")) {
      Files.copy(shipped.path().resolve(name), folder.resolve(name));
    }
    assertThat(LevelHead.of(new ModelFolder(folder))).isEmpty();
    try (var training = new LevelTraining(folder, OPTIONS, Progress.SILENT)) {
      training.train(
          Stream.concat(
                  WEAK.stream().map(text -> essayOf(text, 2)),
                  STRONG.stream().map(text -> essayOf(text, 5)))
              .toList());
    }
    checker = Checker.open(OPTIONS.withModels(List.of(folder)), Progress.SILENT);
  }

  @AfterAll
  static void close() {
    checker.close();
  }

  @Test
  void aBetterEssayGetsAHigherLevel() {
    assertThat(levelOf(EXPERTS).score()).isGreaterThan(levelOf(BEGINNERS).score() + 1.5);
  }

  @Test
  void aCheckGivesWhatTrainingScores() {
    var model = new ModelFolder(folder);
    try (Corrector corrector = Corrector.open(List.of(model), OPTIONS, Progress.SILENT)) {
      ReadEssay read =
          new EssayReader(corrector, 1, Progress.SILENT)
              .read(List.of(new GradedEssay(EXPERTS, "", 0)), "")
              .getFirst();
      assertThat(levelOf(EXPERTS).score())
          .isCloseTo(read.levelBy(LevelHead.of(model).orElseThrow()), within(0.1));
    }
  }

  @Test
  void neitherRepeatingNorTheSensitivityChangesIt() {
    assertThat(levelOf(BEGINNERS + "\n\n" + BEGINNERS)).isEqualTo(levelOf(BEGINNERS));
    assertThat(levelOf(BEGINNERS + " " + BEGINNERS)).isEqualTo(levelOf(BEGINNERS));
    assertThat(
            checker
                .check(EXPERTS, CheckOptions.DEFAULT.withSensitivity(Sensitivity.CAREFUL))
                .level())
        .isEqualTo(levelOf(EXPERTS));
  }

  @Test
  void theSameWordsInOtherSentencesDoNotRaiseIt() {
    String again = BEGINNERS.replace(".", "!");

    assertThat(levelOf(BEGINNERS + " " + again).cefr()).isEqualTo(levelOf(BEGINNERS).cefr());
  }

  @Test
  void aShortTextHasNoneHoweverOftenItIsPasted() {
    assertThat(checker.check((STRONG.getFirst() + " ").repeat(20)).level()).isNull();
  }

  @Test
  void aHeadOfOtherWeightsIsNotUsed(@TempDir Path other) throws IOException {
    Files.copy(folder.resolve(LevelHead.FILE_NAME), other.resolve(LevelHead.FILE_NAME));
    byte[] weights = Files.readAllBytes(folder.resolve("weights.safetensors"));
    weights[weights.length - 2]++;
    Files.write(other.resolve("weights.safetensors"), weights);
    assertThat(LevelHead.of(new ModelFolder(other))).isEmpty();
  }

  @Test
  void readsHalvesOfLevelsAndNamesALineWithoutOne(@TempDir Path data) throws IOException {
    Path file = data.resolve("essays.json");
    Files.writeString(
        file, "{\"text\": \"Hi.\", \"cefr\": \"B1.ii\"}\n{\"text\": \"Hi.\", \"cefr\": \"C2\"}\n");
    assertThat(GradedEssay.levelledIn(List.of(file)))
        .extracting(GradedEssay::grade)
        .containsExactly(3.25, 6.0);
    Files.writeString(file, "\n{\"text\": \"Hi.\", \"cefr\": \"N\"}\n");
    assertThatThrownBy(() -> GradedEssay.levelledIn(List.of(file)))
        .hasMessageContainingAll("line 2", "A1 to C2");
  }

  /** Numbered, since a sentence that is repeated counts once. */
  private static GradedEssay essayOf(String sentence, int level) {
    String text =
        IntStream.rangeClosed(1, 10)
            .mapToObj(day -> "Day " + day + ": " + sentence)
            .collect(Collectors.joining(" "));
    return new GradedEssay(text, sentence, level);
  }

  private static Level levelOf(String essay) {
    return checker.check(essay).level();
  }
}
