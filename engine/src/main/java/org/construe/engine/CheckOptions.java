package org.construe.engine;

import java.util.Set;
import org.construe.inventory.language.Variant;

/**
 * What may differ from one check to the next. Start from {@link #DEFAULT}.
 *
 * @param language a language's code, or {@code auto}
 * @param dictionary words that are never respelled, in any letter case
 * @param byLines whether each line is a text of its own
 */
public record CheckOptions(
    String language,
    Variant variant,
    Sensitivity sensitivity,
    Set<String> dictionary,
    boolean byLines) {
  public static final CheckOptions DEFAULT =
      new CheckOptions("auto", Variant.ANY, Sensitivity.NORMAL, Set.of(), false);

  public CheckOptions {
    dictionary = Set.copyOf(dictionary);
  }

  public CheckOptions withLanguage(String language) {
    return new CheckOptions(language, variant, sensitivity, dictionary, byLines);
  }

  public CheckOptions withVariant(Variant variant) {
    return new CheckOptions(language, variant, sensitivity, dictionary, byLines);
  }

  public CheckOptions withSensitivity(Sensitivity sensitivity) {
    return new CheckOptions(language, variant, sensitivity, dictionary, byLines);
  }

  public CheckOptions withDictionary(Set<String> dictionary) {
    return new CheckOptions(language, variant, sensitivity, dictionary, byLines);
  }

  public CheckOptions withByLines(boolean byLines) {
    return new CheckOptions(language, variant, sensitivity, dictionary, byLines);
  }
}
