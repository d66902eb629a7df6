package org.construe.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.InstantSource;
import java.util.Locale;
import java.util.regex.Pattern;
import org.construe.app.researcher.figures.Export;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.jspecify.annotations.Nullable;

/** A command's streams: results on standard output, all else on standard error, both in UTF-8. */
final class Terminal {
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private final InputStream in;
  private final WatchedOutput results;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean colour;
  private final ProgressDisplay progress;

  Terminal(InputStream in, OutputStream out, OutputStream err, boolean colour, boolean bars) {
    this.in = in;
    this.results = new WatchedOutput(out);
    this.out = new PrintWriter(results, true, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.colour = colour;
    this.progress =
        bars ? new ProgressBars(this.err) : new ProgressLines(this.err, InstantSource.system());
  }

  static Terminal ofProcess() {
    boolean dumb = "dumb".equals(System.getenv("TERM"));
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        isTerminal("out") && !dumb && System.getenv().getOrDefault("NO_COLOR", "").isEmpty(),
        isTerminal("err") && !dumb);
  }

  /** Java only knows about its streams as a whole, so the launcher tells it about each. */
  @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
  private static boolean isTerminal(String stream) {
    String told = System.getProperty("construe.terminal." + stream);
    if (told != null) {
      return Boolean.parseBoolean(told);
    }
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  /** The text with a space for each character that a terminal would obey rather than show. */
  static String printable(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }

  InputStream in() {
    return in;
  }

  PrintWriter out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  /** Whether standard output may be coloured. */
  boolean showsColour() {
    return colour;
  }

  /**
   * Whatever follows ": " in a task's name is detail, such as a loss, and may change as it runs.
   */
  Progress progress() {
    return (task, done, total) -> {
      progress.update(task, done, total);
      // What follows has no measure, and would look like a download that has stalled.
      if (task.startsWith("Downloading") && done >= total) {
        say("Downloaded. Getting it ready may take a minute, this once.");
      }
    };
  }

  /** Writes results exactly as given, clear of any progress bar. */
  void print(String text) {
    progress.makeWay();
    out.print(text);
    out.flush();
  }

  @FormatMethod
  void printf(String format, Object... values) {
    print(String.format(Locale.ROOT, format, values));
  }

  /** Writes results that are too many to hold. {@link #finish()} reports a failure to write. */
  void stream(Export.Content content) {
    progress.makeWay();
    try {
      var buffered = new BufferedOutputStream(results);
      content.writeTo(buffered);
      buffered.flush();
    } catch (IOException | UncheckedIOException e) {
      if (results.failure == null) {
        throw new ConstrueException("Could not write the results: " + e.getMessage(), e);
      }
    }
  }

  /** Writes a line to standard error, clear of any progress bar. */
  void say(String message) {
    progress.makeWay();
    err.println(printable(message));
  }

  /** Says what went wrong, in the program's name. */
  void complain(String message) {
    say("construe: " + message);
  }

  /** Flushes the streams, and returns the exit status that their fate calls for. */
  int finish() {
    progress.close();
    out.flush();
    err.flush();
    String lost = results.failure;
    // A reader that has seen enough, such as head, is no failure. A full disk is.
    if (lost == null || lost.contains("pipe")) {
      return Subcommand.RAN;
    }
    complain("Could not write the results: " + lost);
    return Subcommand.FAILED;
  }

  /** Keeps the reason for a failed write, which a {@link PrintWriter} throws away. */
  private static final class WatchedOutput extends FilterOutputStream {
    private volatile @Nullable String failure;

    WatchedOutput(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        failure = String.valueOf(e.getMessage());
        throw e;
      }
    }
  }
}
