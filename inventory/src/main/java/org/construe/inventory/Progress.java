package org.construe.inventory;

/** Hears how far a long task has come. */
@FunctionalInterface
public interface Progress {
  Progress SILENT = (_, _, _) -> {};

  /** Reports {@code done} out of {@code total} units of the task, which is named for the user. */
  void update(String task, long done, long total);
}
