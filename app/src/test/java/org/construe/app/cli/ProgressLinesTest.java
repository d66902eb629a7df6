package org.construe.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ProgressLinesTest {
  private final StringWriter shown = new StringWriter();
  private Instant now = Instant.EPOCH;
  private final ProgressLines lines = new ProgressLines(new PrintWriter(shown), () -> now);

  @Test
  void quickTaskIsOnlyAnnounced() {
    lines.update("Reading", 0, 2);
    lines.update("Reading", 1, 2);
    lines.update("Reading", 2, 2);

    assertThat(shown.toString().lines()).containsExactly("Reading…");
  }

  @Test
  void anHourOfTrainingIsAboutOneLineEachMinute() {
    for (int step = 0; step <= 3600; step++) {
      now = Instant.ofEpochSecond(step);
      lines.update("Training: loss " + step, step, 3600);
    }

    assertThat(shown.toString().lines())
        .hasSizeBetween(60, 90)
        .contains("Training: loss 5 (0%, 59 min left)")
        .endsWith("Training: loss 3600 (100%)");
  }

  @Test
  void aSlowStartGivesNoEstimate() {
    lines.update("Downloading", 0, 1_000_000);
    now = Instant.ofEpochSecond(6);
    lines.update("Downloading", 10, 1_000_000);

    assertThat(shown.toString().lines()).endsWith("Downloading (0%)");
  }

  @Test
  void barKeepsToOneLineAndIsWipedAway() {
    var bars = new ProgressBars(new PrintWriter(shown));
    bars.update("Downloading it", 250_000_000, 500_000_000);
    bars.update("Downloading it", 500_000_000, 500_000_000);

    assertThat(shown.toString()).contains("250/500 MB").doesNotContain("\n").endsWith(" \r");
  }
}
