package org.construe.app.cli;

import org.construe.inventory.Progress;

/** Progress as standard error shows it. */
interface ProgressDisplay extends Progress {
  /** Frees the current line for a message. */
  default void makeWay() {}

  /** Ends the display of the current task. */
  default void close() {}

  /** The part of a task's name that stays the same while it runs. */
  static String titleOf(String task) {
    return task.split(": ", 2)[0];
  }
}
