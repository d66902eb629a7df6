package org.construe.engine.decoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.DeviceChoice;
import org.construe.engine.ModelOptions;
import org.construe.engine.Shipped;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Report;
import org.construe.engine.report.Usage;
import org.construe.inventory.Progress;
import org.construe.inventory.constructions.Construction;
import org.construe.inventory.constructions.Match;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped model's predictor, and what its masked copies do. */
class GuidanceTest {
  private static final String SLIP = "She wants buy a new coat.";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      We ate an huge breakfast.        | We ate a huge breakfast.
      The children playing in the park. | The children are playing in the park.
      She wants buy a new coat.        | She wants to buy a new coat.
      """)
  void itProposesAConstructionThatOnlyTheCorrectionHas(String written, String meant) {
    Set<Construction> hidden = new HashSet<>(constructionsOf(meant));
    constructionsOf(written).forEach(hidden::remove);
    try (Pass pass = Shipped.exact().read(Shipped.cut(written))) {
      assertThat(pass.leader().forecast().guesses())
          .extracting(guess -> guess.match().construction())
          .containsAnyElementsOf(hidden);
    }
  }

  @Test
  void eachMaskedCopyCoversTheSentenceOnce() {
    Pieces sentence = Shipped.cut("My brother dont want to go at the doctor.");
    try (Pass pass = Shipped.exact().read(sentence)) {
      List<MaskedCopies.Item> items = pass.leader().copies().items();
      assertThat(items).anyMatch(item -> item.construction() != null);
      for (int copy = 0; copy < Shipped.exact().info().copies(); copy++) {
        int wanted = copy;
        assertThat(
                items.stream()
                    .filter(item -> item.copy() == wanted)
                    .flatMapToInt(item -> IntStream.range(item.from(), item.to()))
                    .distinct()
                    .toArray())
            .isEqualTo(IntStream.range(0, sentence.length() - 1).toArray());
      }
    }
  }

  @Test
  void theShippedModelReadsCopiesInATraceOrWhenAsked() {
    Report plain = Shipped.checker().check(SLIP);
    Report traced = Shipped.checker().trace(SLIP, CheckOptions.DEFAULT).report();

    assertThat(plain.corrected())
        .isEqualTo("She wants to buy a new coat.")
        .isEqualTo(traced.corrected());
    assertThat(plain.constructions()).isEqualTo(traced.constructions());
    assertThat(plain.edits()).isNotEqualTo(traced.edits());
    assertThat(editsWith(ModelOptions.DEFAULT.withConstructions(true))).isEqualTo(traced.edits());
    assertThat(editsWith(ModelOptions.DEFAULT.withConstructions(false))).isEqualTo(plain.edits());
  }

  @Test
  void aModelThatDoesNotSayOtherwiseAlwaysReadsThem(@TempDir Path folder) throws IOException {
    ModelFolder shipped = ModelFolder.shipped("en");
    Files.copy(shipped.weights(), new ModelFolder(folder).weights());
    Files.writeString(
        folder.resolve("model.json"),
        Files.readString(shipped.path().resolve("model.json")).replace("\"unguided\" : true,", ""));

    assertThat(editsWith(ModelOptions.DEFAULT.withModels(List.of(folder))))
        .isEqualTo(Shipped.checker().trace(SLIP, CheckOptions.DEFAULT).report().edits());
  }

  @Test
  void anEditKnowsItsConstructionAndTheRestAreExactMatches() {
    Report report =
        Shipped.checker().check("She wants buy a new coat. She is interested in fashion.");
    Edit edit = report.edits().getFirst();
    assertThat(edit.construction().description()).isEqualTo("want to + verb");
    assertThat(edit.construction().span().contains(edit.span())).isTrue();
    assertThat(report.constructions())
        .filteredOn(Usage::predicted)
        .containsExactly(edit.construction());
    assertThat(report.constructions()).anyMatch(usage -> !usage.predicted());
  }

  private static List<Edit> editsWith(ModelOptions options) {
    try (Checker checker = Checker.open(options.withDevice(DeviceChoice.CPU), Progress.SILENT)) {
      return checker.check(SLIP).edits();
    }
  }

  private static List<Construction> constructionsOf(String sentence) {
    return Shipped.exact()
        .inventory()
        .orElseThrow()
        .matches(Languages.of("en").analyse(sentence))
        .stream()
        .map(Match::construction)
        .toList();
  }
}
