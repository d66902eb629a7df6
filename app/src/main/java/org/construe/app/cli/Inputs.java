package org.construe.app.cli;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.construe.app.documents.Document;
import org.construe.app.documents.Documents;
import org.construe.inventory.ConstrueException;

/** Finds and reads what the arguments of a command name: files, folders and standard input. */
record Inputs(InputStream standardInput) {
  static final String STANDARD_INPUT = "-";

  /** The documents in a folder, or else the argument itself. */
  List<String> namedBy(String argument) {
    if (argument.equals(STANDARD_INPUT) || !Files.isDirectory(pathOf(argument))) {
      return List.of(argument);
    }
    return Documents.in(pathOf(argument)).stream().map(Path::toString).toList();
  }

  Document read(String name) {
    return name.equals(STANDARD_INPUT)
        ? Documents.read(standardInput, "standard input")
        : Documents.read(pathOf(name));
  }

  private static Path pathOf(String name) {
    // An empty argument would name the current folder, but is likelier a variable left unset.
    if (name.isEmpty()) {
      throw new ConstrueException("Cannot read a file with an empty name");
    }
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new ConstrueException("Cannot read " + name + ": " + e.getReason(), e);
    }
  }
}
