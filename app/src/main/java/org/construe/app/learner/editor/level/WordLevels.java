package org.construe.app.learner.editor.level;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.construe.app.writing.Words;
import org.construe.engine.report.Cefr;
import org.construe.inventory.english.Lexicon;
import org.construe.inventory.language.LanguageData;

/**
 * The different words of an English text, by the level at which learners meet them. Names and
 * misspellings are in no list, and are not counted.
 */
public record WordLevels(SortedMap<Cefr, List<String>> byLevel) {
  private static final class Listed {
    static final Map<String, Cefr> LEVELS =
        LanguageData.lines("en", "word-levels.tsv").stream()
            .map(line -> line.split("\t", -1))
            .collect(toMap(fields -> fields[0], fields -> Cefr.valueOf(fields[1])));
  }

  /** A word that is {@code doubted} may be a slip for another, and earns no praise. */
  static WordLevels in(String text, Set<String> doubted) {
    var byLevel = new TreeMap<Cefr, List<String>>();
    Words.folded(text).stream()
        .distinct()
        .flatMap(
            form ->
                headwordOf(form).filter(word -> isPlain(word) || !doubted.contains(form)).stream())
        .distinct()
        .forEach(word -> byLevel.computeIfAbsent(levelOf(word), _ -> new ArrayList<>()).add(word));
    return new WordLevels(byLevel);
  }

  public int countAt(Cefr level) {
    return byLevel.getOrDefault(level, List.of()).size();
  }

  /** The words above the two lowest levels, from the highest. */
  public List<String> hardest(int most) {
    return byLevel.tailMap(Cefr.B1).reversed().values().stream()
        .flatMap(List::stream)
        .limit(most)
        .toList();
  }

  /** The easiest of a form's readings, so that "went" counts as "go". */
  private static Optional<String> headwordOf(String form) {
    return Stream.concat(Lexicon.shared().lemmas(form).stream(), Stream.of(form))
        .filter(Listed.LEVELS::containsKey)
        .min(Comparator.comparing(WordLevels::levelOf));
  }

  private static boolean isPlain(String headword) {
    return levelOf(headword).compareTo(Cefr.B1) < 0;
  }

  private static Cefr levelOf(String headword) {
    return requireNonNull(Listed.LEVELS.get(headword));
  }
}
