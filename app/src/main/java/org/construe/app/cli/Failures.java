package org.construe.app.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.construe.inventory.ConstrueException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever stopped a command into a plain line and an exit status. */
record Failures(Terminal terminal) {
  private static final String DEBUG_VARIABLE = "CONSTRUE_DEBUG";

  int wrongCall(ParameterException wrong) {
    terminal.complain(String.valueOf(wrong.getMessage()));
    UnmatchedArgumentException.printSuggestions(wrong, terminal.err());
    terminal.say(
        "Try '%s --help'.".formatted(wrong.getCommandLine().getCommandSpec().qualifiedName()));
    return Subcommand.WRONG_CALL;
  }

  int failed(Throwable failure) {
    terminal.complain(describe(failure));
    if (System.getenv(DEBUG_VARIABLE) != null) {
      failure.printStackTrace(terminal.err());
    }
    return Subcommand.FAILED;
  }

  /** The first cause that says something to a user, however deeply it is wrapped. */
  private static String describe(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && !isTelling(cause)) {
      cause = cause.getCause();
    }
    return switch (cause) {
      case ConstrueException known -> String.valueOf(known.getMessage());
      case NoSuchFileException missing -> missing.getFile() + ": no such file or folder";
      case AccessDeniedException denied -> denied.getFile() + ": permission denied";
      case IOException other -> "Could not read or write: " + other.getMessage();
      case OutOfMemoryError _ ->
          "Ran out of memory. Try a smaller input, or set CONSTRUE_OPTS=-Xmx4g.";
      default ->
          "Something went wrong inside Construe (%s). Set %s=1 to see where."
              .formatted(cause.toString().lines().findFirst().orElse(""), DEBUG_VARIABLE);
    };
  }

  private static boolean isTelling(Throwable cause) {
    return cause instanceof ConstrueException
        || cause instanceof IOException
        || cause instanceof OutOfMemoryError;
  }
}
