package org.construe.engine.explain;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.construe.inventory.english.Lexicon;
import org.construe.inventory.language.LanguageData;

/** English words that behave alike, as the assets list them. */
enum WordSet {
  ASKING,
  CALENDAR_DAY,
  CALENDAR_MONTH(false),
  CHANGING,
  DO_OBJECT,
  EXAMPLES,
  FEELING,
  FREQUENCY(false),
  GREETING(false),
  HAVE_OBJECT,
  COMMIT_OBJECT,
  PAY_OBJECT,
  PLAY_OBJECT,
  SOLVE_OBJECT,
  INSTITUTION,
  INSTRUMENT,
  LANGUAGE(false),
  LINKER,
  MAKE_OBJECT,
  MANY,
  MEAL_OR_SPORT(false),
  MEDIUM,
  MOTION,
  NAME_WITH_THE(false),
  NEGATIVE(false),
  NEEDS_OBJECT,
  NO_PASSIVE,
  NO_REFLEXIVE,
  ONE_OF_A_KIND(false),
  PART_OF_DAY,
  PERIOD,
  PERSON,
  PICKS_ONE(false),
  PLURAL_BEFORE_NOUN(false),
  QUANTITY,
  SEASON,
  SOMETIMES_COUNTED(false),
  SPEAKING,
  STATE,
  SUBORDINATOR(false),
  TAKE_OBJECT,
  TAKES_BARE_VERB,
  TAKES_ING,
  TAKES_NO_PREPOSITION,
  TAKES_OBJECT_AND_TO,
  TAKES_TO,
  TAKES_TWO_OBJECTS,
  TEXT,
  UNCOUNTABLE(false),
  USUALLY_PLURAL(false),
  VEHICLE;

  private static final int LONGEST_PHRASE = 5;
  private static final Map<String, Set<String>> SETS = read("word-sets.tsv");

  /** Whether a word stands for all its forms. "even" must not stand for "evening". */
  private final boolean inflects;

  WordSet() {
    this(true);
  }

  WordSet(boolean inflects) {
    this.inflects = inflects;
  }

  /** A file whose lines are a name, a tab, and words. */
  static Map<String, Set<String>> read(String file) {
    return LanguageData.lines("en", file).stream()
        .map(line -> line.split("\t"))
        .collect(
            toUnmodifiableMap(
                cells -> cells[0], cells -> Set.copyOf(List.of(cells[1].split(" ")))));
  }

  /** Whether a word is one of these, or a form of one. */
  static boolean isAmong(String word, Set<String> words) {
    return words.contains(Evidence.fold(word))
        || Lexicon.shared().lemmas(word).stream().anyMatch(words::contains);
  }

  boolean has(String word) {
    return inflects ? isAmong(word, words()) : words().contains(Evidence.fold(word));
  }

  boolean at(Evidence edit, int index) {
    return has(edit.form(index));
  }

  /** The longest of its phrases that starts at a word, as it is written. */
  Optional<String> startingAt(Evidence edit, int from) {
    return IntStream.iterate(from + LONGEST_PHRASE, to -> to > from, to -> to - 1)
        .filter(to -> holds(edit, from, to))
        .mapToObj(to -> edit.text(from, to))
        .findFirst();
  }

  /** The first word of the longest of its phrases that ends before a word, or -1. */
  int startBefore(Evidence edit, int to) {
    return IntStream.range(to - LONGEST_PHRASE, to)
        .filter(from -> holds(edit, from, to))
        .findFirst()
        .orElse(-1);
  }

  private Set<String> words() {
    return Objects.requireNonNull(SETS.get(name()), name());
  }

  private boolean holds(Evidence edit, int from, int to) {
    return from >= 0
        && to <= edit.length()
        && words().contains(Evidence.fold(edit.text(from, to)).replace(' ', '_'));
  }
}
