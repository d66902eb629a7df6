package org.construe.engine.report;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.construe.inventory.language.Tongue;

/**
 * An explanation in no language: which of a tongue's phrases to use, and what fills their
 * placeholders.
 *
 * @param language the code of the language that the error is in
 * @param heading the key of the title, such as {@code subject-and-verb}
 * @param name the key of the hint and the reason, such as {@code plural-subject}
 * @param words by placeholder, words that are quoted as they stand
 * @param terms by placeholder, the keys of phrases that are themselves translated
 */
public record ExplanationKey(
    String language,
    String heading,
    String name,
    Map<String, String> words,
    Map<String, String> terms) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  public ExplanationKey {
    words = Map.copyOf(words);
    terms = Map.copyOf(terms);
  }

  Optional<String> title(Tongue tongue) {
    return tongue.phrase("headings", heading);
  }

  Optional<String> hint(Tongue tongue) {
    return phrase(tongue, name + ".hint").map(hint -> filled(hint, tongue));
  }

  Optional<String> reason(Tongue tongue) {
    return phrase(tongue, name + ".reason").map(reason -> filled(reason, tongue));
  }

  ExplanationKey withCue(UnaryOperator<String> change) {
    var changed = new HashMap<>(words);
    changed.computeIfPresent("cue", (_, cue) -> change.apply(cue));
    return new ExplanationKey(language, heading, name, changed, terms);
  }

  ExplanationKey respelled(UnaryOperator<String> script) {
    Map<String, String> respelled =
        words.entrySet().stream()
            .collect(toMap(Map.Entry::getKey, word -> script.apply(word.getValue())));
    return new ExplanationKey(language, heading, name, respelled, terms);
  }

  private Optional<String> phrase(Tongue tongue, String key) {
    return tongue.phrase("errors-" + language, key);
  }

  private String filled(String phrase, Tongue tongue) {
    return PLACEHOLDER
        .matcher(phrase)
        .replaceAll(place -> Matcher.quoteReplacement(filling(place.group(1), tongue)));
  }

  private String filling(String placeholder, Tongue tongue) {
    return Optional.ofNullable(terms.get(placeholder))
        .flatMap(term -> phrase(tongue, term))
        .orElse(words.getOrDefault(placeholder, ""));
  }
}
