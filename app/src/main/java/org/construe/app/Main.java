package org.construe.app;

import org.construe.app.cli.ConstrueCommand;

/**
 * Where every launch begins. It is no JavaFX application itself, so that a command with no window
 * never loads the toolkit.
 */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Left to itself DJL reports its use and downloads libraries. It reads these as it loads.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
    System.exit(ConstrueCommand.run(arguments));
  }
}
