package org.construe.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.construe.inventory.ConstrueException;

/** Runs the programs that do the packaging. */
final class Tools {
  private Tools() {}

  static void runFromJdk(String tool, List<?> arguments) throws IOException, InterruptedException {
    run(Path.of(System.getProperty("java.home"), "bin", tool).toString(), arguments);
  }

  static void run(String program, List<?> arguments) throws IOException, InterruptedException {
    var command = new ArrayList<>(List.of(program));
    arguments.forEach(argument -> command.add(argument.toString()));
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    if (status != 0) {
      throw new ConstrueException(program + " failed with status " + status);
    }
  }
}
