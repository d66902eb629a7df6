package org.construe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import org.construe.engine.backbone.Backbone;
import org.construe.engine.host.Folders;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.report.Report;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeModelTest {
  @AutoClose private static Checker large;

  @BeforeAll
  static void openAfterTheStandardModel() {
    try {
      Backbone.ROBERTA_LARGE.fetch(Progress.SILENT);
    } catch (ConstrueException e) {
      abort("The large backbone cannot be had here: " + e.getMessage());
    }
    Shipped.checker();
    large =
        Checker.open(
            ModelOptions.DEFAULT.withSize(ModelSize.LARGE).withDevice(DeviceChoice.CPU),
            Progress.SILENT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          My neighbours has two dog.                | My neighbours have two dogs.
          We are looking forward to see the harbour. | We are looking forward to seeing the harbour.
          I do not know where is the museum.        | I do not know where the museum is.
          The results of the survey were published in May. | The results of the survey were published in May.
          """)
  void itCorrectsWhatIsWrongAndNothingElse(String written, String corrected) {
    assertThat(large.check(written).corrected()).isEqualTo(corrected);
  }

  @Test
  void itHasThresholdsOfItsOwn() {
    Report report = large.check("It rains.");

    assertThat(large.describe()).containsEntry("Backbone", "FacebookAI/roberta-large");
    assertThat(report.thresholds()).isNotEqualTo(ModelFolder.shipped("en").info().thresholds());
  }

  @Test
  void itEstimatesTheSameLevelAsTheStandardModel() {
    String essay =
        "My name is Omar and I am ten. I live in a flat with my father and my two sisters. We have a cat. She is white and she like fish. In the morning I eat bread and I drink milk. Then I go to school with my friend. My school is big. I like sport and music but I not like maths. After school we play football in the street. On Sunday we go to my uncle house. He has a garden with many trees. It is very nice.";

    assertThat(large.check(essay).level().score())
        .isLessThan(3)
        .isEqualTo(Shipped.checker().check(essay).level().score());
  }

  @Test
  void itLeavesTheStandardModelsCacheAlone() {
    if (!large.describe().containsValue("int8")) {
      abort("Only 8-bit weights are cached");
    }
    assertThat(Folders.cache().resolve("int8/en")).isNotEmptyDirectory();
    assertThat(Folders.cache().resolve("int8/en-large")).isNotEmptyDirectory();
  }
}
