package org.construe.app.cli;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Progress for a terminal: one bar at a time, which is wiped away when its task ends. */
final class ProgressBars implements ProgressDisplay {
  private static final int LEAST_WIDTH = 20;
  private static final int USUAL_WIDTH = 80;
  private static final long MEGABYTE = 1_000_000;

  private final PrintWriter err;
  private final int width;
  private @Nullable ProgressBar bar;

  ProgressBars(PrintWriter err) {
    int columns = Integer.getInteger("construe.terminal.columns", 0);
    this.err = err;
    this.width = (columns < LEAST_WIDTH ? USUAL_WIDTH : columns) - 1;
  }

  @Override
  public synchronized void update(String task, long done, long total) {
    String title = ProgressDisplay.titleOf(task);
    if (done >= total || (bar != null && !bar.getTaskName().equals(title))) {
      close();
    }
    if (done < total) {
      if (bar == null) {
        bar = barFor(title, done, total);
      }
      bar.maxHint(total)
          .stepTo(done)
          .setExtraMessage(task.substring(title.length()).replaceFirst("^:", ""));
    }
  }

  @Override
  public synchronized void makeWay() {
    if (bar != null) {
      draw(" ".repeat(width) + "\r");
    }
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      makeWay();
      bar = null;
    }
  }

  private ProgressBar barFor(String title, long done, long total) {
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(title)
            .setInitialMax(total)
            .startsFrom(done, Duration.ZERO)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(250)
            .continuousUpdate()
            .setConsumer(
                new DelegatingProgressBarConsumer(line -> draw(Terminal.printable(line)), width));
    return (title.startsWith("Downloading") ? builder.setUnit(" MB", MEGABYTE) : builder).build();
  }

  private void draw(String line) {
    err.print("\r" + line);
    err.flush();
  }
}
