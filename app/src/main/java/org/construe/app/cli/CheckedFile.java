package org.construe.app.cli;

import org.construe.engine.report.Report;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.text.Skipped;

/**
 * A report, with what is known of the file that it is about.
 *
 * @param name as the user gave it, or {@code -} for standard input
 * @param preamble what stood before the checked text: a byte order mark, or nothing
 * @param byLines whether each line was checked as a text of its own
 * @param tongue the one that the report is worded in
 */
record CheckedFile(String name, String preamble, Report report, boolean byLines, Tongue tongue) {
  CheckedFile(String name, String preamble, Report report, boolean byLines) {
    this(name, preamble, report, byLines, Tongue.ENGLISH);
  }

  CheckedFile in(Tongue other) {
    return new CheckedFile(name, preamble, report.in(other), byLines, other);
  }

  /** Whether prose went unchecked for want of a model, so that the command has failed at it. */
  boolean lacksModel() {
    return report.skipped().stream().anyMatch(part -> part.cause() == Skipped.Cause.NO_MODEL);
  }
}
