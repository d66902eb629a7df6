package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.engine.report.Edit;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.edits.ErrorType;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  private static final Thresholds OWN =
      new Thresholds(
          new Thresholds.Bar(0.8, 0.9),
          new Thresholds.Bar(0.35, 0.8),
          new Thresholds.Bar(0.2, 0.6),
          2,
          Thresholds.DEFAULT.spelling());

  private final Calibration calibration = new Calibration(OWN);

  @Test
  void onlyAChoiceOfWordIsMarkedDown() {
    assertThat(calibration.of(0.5, ErrorType.parse("R:VERB"))).isEqualTo(0.25);
    assertThat(calibration.of(0.5, ErrorType.parse("R:VERB:SVA"))).isEqualTo(0.5);
  }

  @Test
  void theWritersOwnWordsInAnotherShapeAreNoChoiceOfWord() {
    Found found =
        Found.in("When closes the shop?").move("closes the shop", "does the shop close", 0.5);

    assertThat(found.report().edits()).singleElement().extracting(Edit::confidence).isEqualTo(0.5);
  }

  @Test
  void aMatterOfTasteIsShownOnlyByAThoroughCheckOfThatModel() {
    assertThat(calibration.ofTaste(1))
        .isStrictlyBetween(OWN.thorough().edit(), OWN.normal().edit());
  }
}
