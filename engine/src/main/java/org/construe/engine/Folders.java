package org.construe.engine;

import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Where Construe keeps its files. Neither folder exists until something is written to it. */
public final class Folders {
  private Folders() {}

  /** The user's own data: the library, settings and fine-tuned models. */
  public static Path home() {
    return chosen("CONSTRUE_HOME").orElseGet(() -> Path.of(usual().dataDir));
  }

  /** What can be fetched again, such as backbones. */
  public static Path cache() {
    return chosen("CONSTRUE_CACHE").orElseGet(() -> Path.of(usual().cacheDir));
  }

  private static Optional<Path> chosen(String variable) {
    return Optional.ofNullable(System.getenv(variable))
        .filter(value -> !value.isBlank())
        .map(value -> Path.of(value).toAbsolutePath());
  }

  private static ProjectDirectories usual() {
    return ProjectDirectories.from("org", "Construe", "Construe");
  }

  /** Deletes a folder and all that is in it, if it exists. Links are not followed. */
  public static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> all = Files.walk(folder)) {
        for (Path each : all.toList().reversed()) {
          Files.delete(each);
        }
      }
    }
  }
}
