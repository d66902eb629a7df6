package org.construe.engine.tensor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What this computer's processor can do quickly. Only Linux tells; elsewhere the answer is no. */
final class Processor {
  private static final Set<String> FLAGS = readFlags();

  private Processor() {}

  static boolean isX86() {
    return Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));
  }

  static boolean hasBfloat16() {
    return FLAGS.contains("avx512_bf16");
  }

  /** Whether 8-bit products are summed in 32 bits, where they cannot overflow. */
  static boolean hasVnni() {
    return FLAGS.contains("avx512_vnni");
  }

  private static Set<String> readFlags() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("flags"))
          .limit(1)
          .flatMap(line -> Stream.of(line.split("\\s+")))
          .collect(Collectors.toSet());
    } catch (IOException notLinux) {
      return Set.of();
    }
  }
}
