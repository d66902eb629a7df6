package org.construe.engine.tensor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.construe.engine.DeviceChoice;
import org.jspecify.annotations.Nullable;

/**
 * A libtorch of the user's, such as one with CUDA, in place of the one that comes with Construe. A
 * JVM can load only one, and a bad one can abort it, so another JVM tries it first.
 */
public final class Libtorch {
  /** The only CUDA that DJL has bindings for. */
  private static final String CUDA = "cu128";

  private static final Duration LONGEST_TRIAL = Duration.ofMinutes(1);

  private static Supplier<Optional<Path>> wanted = Optional::empty;
  private static @Nullable String failure;

  private Libtorch() {}

  /**
   * Names an unpacked libtorch 2.7.1, or its {@code lib} folder. It is asked once, before the first
   * tensor.
   */
  public static synchronized void prefer(Supplier<Optional<Path>> folder) {
    wanted = folder;
  }

  /** The trial, which ends normally if libtorch loads and multiplies. */
  public static void main(String[] arguments) {
    Hardware.forChecking(DeviceChoice.AUTO).tryProduct();
  }

  /** Why the preferred folder is not in use, if it is not. */
  static synchronized Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** Points DJL at the preferred folder, if it passes. */
  static synchronized void settle() {
    Optional<Path> chosen = wanted.get();
    wanted = Optional::empty;
    if (chosen.isPresent()) {
      Path lib = chosen.get().resolve("lib");
      Path folder = Files.isDirectory(lib) ? lib : chosen.get();
      faultOf(folder)
          .ifPresentOrElse(
              why -> failure = "the libtorch in " + folder + " " + why,
              () -> settingsFor(folder).forEach(System::setProperty));
    }
  }

  static Optional<String> faultOf(Path folder) {
    if (Files.notExists(folder.resolve(System.mapLibraryName("torch")))) {
      return Optional.of("is missing");
    }
    var trial =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-CreateCoredumpOnCrash",
                "-XX:+SuppressFatalErrorMessage",
                "-cp",
                System.getProperty("java.class.path"),
                Libtorch.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    trial.environment().putAll(settingsFor(folder));
    try {
      Process process = trial.start();
      boolean passed = process.waitFor(LONGEST_TRIAL) && process.exitValue() == 0;
      process.destroyForcibly();
      return passed
          ? Optional.empty()
          : Optional.of("does not load; it must be 2.7.1, for CUDA 12.8");
    } catch (IOException e) {
      return Optional.of("could not be tried: " + e.getMessage());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Optional.of("could not be tried");
    }
  }

  private static Map<String, String> settingsFor(Path folder) {
    boolean hasCuda = Files.exists(folder.resolve(System.mapLibraryName("torch_cuda")));
    return Map.of(
        "PYTORCH_LIBRARY_PATH",
        folder.toAbsolutePath().toString(),
        "PYTORCH_FLAVOR",
        hasCuda ? CUDA : "cpu");
  }
}
