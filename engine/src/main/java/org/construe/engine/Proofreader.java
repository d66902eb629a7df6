package org.construe.engine;

import org.construe.engine.report.Report;

/**
 * Turns text into a report. Screens and servers depend on this, and are given a {@link Checker}.
 */
@FunctionalInterface
public interface Proofreader {
  Report check(String text, CheckOptions options);
}
