package org.construe.engine.explain;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.WordRange;

/**
 * An edit to be explained. Evidence is read from the corrected sentence, where tags are surer. An
 * index outside that sentence gives an empty string.
 */
record Evidence(
    Sentence source, Sentence target, WordRange removed, WordRange added, ErrorType type) {
  private static final int MOST_DRIFT = 2;

  /** The rules' patterns are constants, so there are few. */
  private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

  /** Leaves out a last word that only changes case because of the edit: "Bus" to "The bus". */
  static Evidence of(Sentence source, Sentence target, Difference difference, ErrorType type) {
    WordRange removed = difference.source();
    WordRange added = difference.target();
    if (!removed.isEmpty()
        && !added.isEmpty()
        && removed.length() + added.length() > 2
        && type.category() != Category.WO
        && type.category() != Category.ORTH
        && formAt(source, removed.to() - 1).equalsIgnoreCase(formAt(target, added.to() - 1))) {
      removed = new WordRange(removed.from(), removed.to() - 1);
      added = new WordRange(added.from(), added.to() - 1);
    }
    return new Evidence(source, target, removed, added, type);
  }

  /** The writer's words. Half of "don't" or "Ana's" means nothing, so such a word is kept whole. */
  String wrong() {
    return quoted(source, removed);
  }

  String right() {
    return quoted(target, added);
  }

  private String quoted(Sentence sentence, WordRange range) {
    boolean joinsBefore = startsInsideWord(source, removed) || startsInsideWord(target, added);
    boolean joinsAfter =
        !removed.isEmpty() && !added.isEmpty() && isClitic(formAt(sentence, range.to()));
    var whole =
        new WordRange(
            Math.max(0, range.from() - (joinsBefore ? 1 : 0)), range.to() + (joinsAfter ? 1 : 0));
    return sentence.spanOf(whole).of(sentence.text());
  }

  private boolean startsInsideWord(Sentence sentence, WordRange range) {
    String first = formAt(sentence, range.from());
    return !range.isEmpty()
        && (isClitic(first) || (type.category() == Category.NOUN_POSS && fold(first).equals("'")));
  }

  /** Whether the writer's words, in lower case, match this regular expression. */
  boolean wrongIs(String pattern) {
    return matches(fold(wrong()), pattern);
  }

  boolean rightIs(String pattern) {
    return matches(fold(right()), pattern);
  }

  /** Whether all that goes is a word or a mark that also stands beside it. */
  boolean dropsRepeat() {
    return is(Operation.UNNECESSARY)
        && (wrong().equalsIgnoreCase(form(at() - 1)) || wrong().equalsIgnoreCase(form(next())));
  }

  /** Whether the writer left a space before the words that change. */
  boolean followsSpace() {
    return source.text().startsWith(" ", source.spanOf(removed).start() - 1);
  }

  /** The word after the edit, as the writer had it. */
  String nextAsWritten() {
    return formAt(source, removed.to());
  }

  /** Whether the type tells of one word's form, though much more has changed. */
  boolean isRewording() {
    return is(Category.VERB_SVA, Category.NOUN_NUM)
        && (Math.max(added.length(), removed.length()) > 2
            || rightIs("\\p{Punct} .*")
            || (is(Category.VERB_SVA) && tagIs(at(), "NNS")));
  }

  boolean is(Category... categories) {
    return Arrays.asList(categories).contains(type.category());
  }

  boolean is(Operation operation) {
    return type.operation() == operation;
  }

  /** The index of the first corrected word, or of the word after a deletion. */
  int at() {
    return added.from();
  }

  /** The index of the first word after the edit. */
  int next() {
    return added.to();
  }

  String form(int index) {
    return formAt(target, index);
  }

  /** A word of the corrected sentence, together with the other half of a short form. */
  String written(int index) {
    int from = isClitic(form(index)) ? Math.max(0, index - 1) : index;
    return form(index).isEmpty() ? "" : text(from, index + (isClitic(form(index + 1)) ? 2 : 1));
  }

  String text(int from, int to) {
    int end = Math.clamp(to, 0, length());
    return target.spanOf(new WordRange(Math.clamp(from, 0, end), end)).of(target.text());
  }

  boolean wordIs(int index, String pattern) {
    return matches(fold(form(index)), pattern);
  }

  boolean tagIs(int index, String pattern) {
    return matches(tag(index), pattern);
  }

  String tag(int index) {
    if (form(index).isEmpty()) {
      return "";
    }
    // The tagger takes a dash that is typed as " - " for the hyphen of a compound.
    boolean isDash = form(index).equals("-") && text(index - 1, index + 2).contains(" - ");
    return isDash ? ":" : target.words().get(index).xpos();
  }

  int length() {
    return target.words().size();
  }

  /** Whether the writer had this word here too, so that no other edit has brought it. */
  boolean isWriters(int index) {
    int inSource = index < at() ? removed.from() - (at() - index) : removed.to() + (index - next());
    // Other edits may have shifted a word that is further off.
    int drift = Math.min(MOST_DRIFT, Math.abs(inSource - removed.from()) / 2);
    return IntStream.rangeClosed(inSource - drift, inSource + drift)
        .anyMatch(near -> formAt(source, near).equalsIgnoreCase(form(index)));
  }

  /** The first index in a stretch that passes a test, or -1. */
  int first(int from, int to, IntPredicate test) {
    return IntStream.range(Math.max(0, from), to).filter(test).findFirst().orElse(-1);
  }

  /** The last such index, or -1. */
  int last(int from, int to, IntPredicate test) {
    return IntStream.range(Math.max(0, from), to).filter(test).max().orElse(-1);
  }

  /** The first index from {@code start}, in steps of {@code direction}, with none of these tags. */
  int past(int start, int direction, String tags) {
    int index = start;
    while (!form(index).isEmpty() && tagIs(index, tags)) {
      index += direction;
    }
    return index;
  }

  static String fold(String text) {
    return text.toLowerCase(Locale.ROOT).replace('’', '\'');
  }

  private static boolean matches(String text, String pattern) {
    return PATTERNS.computeIfAbsent(pattern, Pattern::compile).matcher(text).matches();
  }

  private static boolean isClitic(String form) {
    return matches(fold(form), "n't|'(d|ll|m|re|s|ve)");
  }

  private static String formAt(Sentence sentence, int index) {
    return 0 <= index && index < sentence.words().size() ? sentence.words().get(index).form() : "";
  }
}
