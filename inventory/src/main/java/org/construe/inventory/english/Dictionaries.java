package org.construe.inventory.english;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import morfologik.stemming.Dictionary;

/** Opens the Morfologik dictionaries of LanguageTool's english-pos-dict. */
final class Dictionaries {
  private Dictionaries() {}

  static Dictionary read(String name) {
    String path = "/org/languagetool/resource/en/" + name + ".dict";
    try {
      return Dictionary.read(Objects.requireNonNull(Dictionaries.class.getResource(path), path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
