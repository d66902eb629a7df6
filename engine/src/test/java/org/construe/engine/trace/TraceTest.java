package org.construe.engine.trace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.construe.engine.CheckOptions;
import org.construe.engine.Shipped;
import org.junit.jupiter.api.Test;

class TraceTest {
  private static final String TEXT = "My parents lives in a picturesque village.";

  @Test
  void aTraceIsOfTheRunThatMadeItsReport() {
    Trace trace = Shipped.checker().trace(TEXT, CheckOptions.DEFAULT);
    TracedPass first = trace.passes().getFirst();

    assertThat(trace.report().corrected()).isEqualTo(Shipped.checker().check(TEXT).corrected());
    assertThat(writtenBy(first)).contains(trace.report().corrected());
    assertThat(first.steps())
        .filteredOn(step -> step.gate() > 0.5)
        .extracting(step -> step.token().text().strip())
        .containsExactly("live");
    assertThat(first.deleted()).containsExactly(3);
    assertThat(first.detection().get(3)).isGreaterThan(0.5);
  }

  @Test
  void everyMapsRowsSumToOneBetweenPiecesAndBetweenWords() {
    TracedPass pass = Shipped.checker().trace(TEXT, CheckOptions.DEFAULT).passes().getFirst();

    for (AttentionKind kind : AttentionKind.values()) {
      HeatMap pieces = pass.map(kind, TracedPass.MEAN, 0);
      assertThat(pieces.inWords().rows().size()).isLessThan(pieces.rows().size());
      for (Grid grid : List.of(pieces.weights(), pieces.inWords().weights())) {
        assertThat(IntStream.range(0, grid.rows()).mapToDouble(row -> sumOf(grid, row)))
            .allSatisfy(sum -> assertThat(sum).isCloseTo(1, within(1e-3)));
      }
    }
  }

  @Test
  void aForcedTargetIsWrittenAndTheReportStaysTheModelsOwn() {
    String target = "My parents lived in a village.";

    Trace trace = Shipped.checker().trace(TEXT, target, false, CheckOptions.DEFAULT);

    assertThat(writtenBy(trace.passes().getFirst())).contains(target);
    assertThat(trace.report()).isEqualTo(Shipped.checker().check(TEXT));
  }

  @Test
  void maskingTheSubjectTakesAwayTheReasonForAnAgreement() {
    Trace trace =
        Shipped.checker()
            .trace("My cousins plays football in the garden.", null, true, CheckOptions.DEFAULT);
    Attribution why = trace.passes().getFirst().attribution();
    HeatMap falls = why.falls();
    int row = textsOf(falls.rows()).indexOf("plays → play");
    List<String> words = textsOf(falls.columns());

    assertThat(Shipped.exact().vocabulary().label(Shipped.exact().vocabulary().mask()))
        .isEqualTo("<mask>");
    assertThat(words)
        .containsExactly("My", "cousins", "plays", "football", "in", "the", "garden", ".");
    assertThat(falls.weights().at(row, words.indexOf("cousins")))
        .isBetween(0.3f, why.probabilities().get(row).floatValue());
    assertThat(Math.abs(falls.weights().at(row, words.indexOf("garden")))).isLessThan(0.2f);
    assertThat(trace.report())
        .isEqualTo(Shipped.checker().trace(trace.report().text(), CheckOptions.DEFAULT).report());
  }

  private static List<String> textsOf(Axis axis) {
    return axis.tokens().stream().map(token -> token.text().strip()).toList();
  }

  private static String writtenBy(TracedPass pass) {
    return pass.steps().stream().map(step -> step.token().text()).collect(joining());
  }

  private static double sumOf(Grid grid, int row) {
    return IntStream.range(0, grid.columns()).mapToDouble(column -> grid.at(row, column)).sum();
  }
}
