package org.construe.inventory.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The small text files in the assets that tell of one language. */
public final class LanguageData {
  private LanguageData() {}

  /** The lines that are neither blank nor comments. A language without the file has none. */
  public static List<String> lines(String language, String file) {
    String resource = "/org/construe/assets/" + language + "/" + file;
    try (InputStream in = LanguageData.class.getResourceAsStream(resource)) {
      String text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
      return text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
