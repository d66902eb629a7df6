package org.construe.app.workspace;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each package's bundle of strings to its source. */
class StringsTest {
  @ParameterizedTest
  @ValueSource(strings = {"editor", "progress", "window", "workspace"})
  void noKeyIsMissingOrUnused(String name) throws IOException {
    ResourceBundle bundle = ResourceBundle.getBundle("org.construe.app." + name + ".strings");
    String source = sourceOf(name);
    Set<String> literals = matchesOf("\"([\\w.]+)\"", source);

    assertThat(bundle.keySet())
        .containsAll(matchesOf("STRINGS\\s*\\.get\\(\\s*\"([\\w.]+)\"[,)]", source));
    assertThat(bundle.keySet())
        .allSatisfy(
            key -> {
              // A key may be put together from a prefix, and an ending such as a constant's name.
              String prefix = key.replaceFirst("\\.\\w+$", "");
              assertThat(literals)
                  .containsAnyOf(key, prefix, prefix + ".", key.split("\\.")[0] + ".");
              assertThat(bundle.getString(key)).doesNotContain("'");
              assertThat(new MessageFormat(bundle.getString(key)).toPattern()).isNotBlank();
            });
  }

  private static String sourceOf(String name) throws IOException {
    var source = new StringBuilder();
    try (Stream<Path> files = Files.list(Path.of("src/main/java/org/construe/app", name))) {
      for (Path file : files.toList()) {
        source.append(Files.readString(file));
      }
    }
    return source.toString();
  }

  private static Set<String> matchesOf(String pattern, String source) {
    return Pattern.compile(pattern).matcher(source).results().map(m -> m.group(1)).collect(toSet());
  }
}
