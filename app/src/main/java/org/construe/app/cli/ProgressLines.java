package org.construe.app.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Progress for a log: a line as a task begins, then fewer the longer it runs. */
final class ProgressLines implements ProgressDisplay {
  private static final Duration SHORTEST_GAP = Duration.ofSeconds(5);
  private static final Duration LONGEST_GAP = Duration.ofMinutes(1);

  private final PrintWriter err;
  private final InstantSource clock;
  private String title = "";
  private Instant began = Instant.EPOCH;
  private long doneAtFirst;
  private Instant nextLine = Instant.EPOCH;
  private boolean owesLastLine;

  ProgressLines(PrintWriter err, InstantSource clock) {
    this.err = err;
    this.clock = clock;
  }

  @Override
  public synchronized void update(String task, long done, long total) {
    Instant now = clock.instant();
    boolean finished = done >= total;
    if (!ProgressDisplay.titleOf(task).equals(title)) {
      title = ProgressDisplay.titleOf(task);
      began = now;
      doneAtFirst = done;
      nextLine = now.plus(SHORTEST_GAP);
      owesLastLine = false;
      err.println(Terminal.printable(task) + "…");
    } else if (total > 0 && (finished ? owesLastLine : !now.isBefore(nextLine))) {
      Duration spent = Duration.between(began, now);
      long gap =
          Math.clamp(spent.toSeconds() / 4, SHORTEST_GAP.toSeconds(), LONGEST_GAP.toSeconds());
      nextLine = now.plusSeconds(gap);
      owesLastLine = !finished;
      err.println(
          "%s (%s%%%s)"
              .formatted(
                  Terminal.printable(task), 100 * done / total, timeLeft(spent, done, total)));
    }
  }

  /** Under a thousandth of a task tells of how it starts, not of its pace. */
  private String timeLeft(Duration spent, long done, long total) {
    if (done - doneAtFirst <= total / 1000 || done >= total) {
      return "";
    }
    long seconds = spent.multipliedBy(total - done).dividedBy(done - doneAtFirst).toSeconds();
    return seconds < 120 ? ", " + seconds + " s left" : ", " + seconds / 60 + " min left";
  }
}
