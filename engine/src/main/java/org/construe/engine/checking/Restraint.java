package org.construe.engine.checking;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.inventory.edits.Speller;
import org.construe.inventory.language.Language;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Hanzi;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WritingSystem;

/**
 * What the network may not do, however sure it is: the changes that make a writer give up on a
 * checker.
 */
final class Restraint {
  private static final Pattern QUOTATION =
      Pattern.compile("\"[^\"]{1,300}+\"|(?<!\\p{L})'[^']{1,300}+'(?!\\p{L})");

  /**
   * Below this, a capitalised word that no dictionary has is taken for a name rather than a slip.
   */
  private static final double SURE_OF_SLIP = 0.85;

  /** All that is no Chinese: Latin words and signs, spaces, and marks that come in pairs. */
  private static final Pattern NOT_CHINESE = Pattern.compile("[^\\p{IsHan}，。、；：？！,.;:?!]");

  private final boolean isChinese;
  private final Speller speller;
  private final Variant variant;
  private final String sentence;
  private final List<Span> foreign;

  Restraint(Language language, Speller speller, Variant variant, String sentence) {
    isChinese = language.writingSystem() == WritingSystem.HAN;
    this.speller = speller;
    this.variant = variant;
    this.sentence = sentence;
    foreign =
        QUOTATION
            .matcher(sentence)
            .results()
            .filter(quotation -> isForeign(speller, quotation.group(), 2, 0.4))
            .map(quotation -> new Span(quotation.start(), quotation.end()))
            .toList();
  }

  /**
   * Whether at least so many of a text's lower-case words, and such a share of them, are not the
   * language's.
   */
  static boolean isForeign(Speller speller, String text, int count, double share) {
    List<String> words =
        Words.asWritten(text).stream().filter(word -> !Words.isCapitalised(word)).toList();
    long unknown = words.stream().filter(word -> !speller.accepts(word, Variant.ANY)).count();
    return unknown >= count && unknown >= share * words.size();
  }

  boolean allows(Change edit) {
    String original = edit.span().of(sentence);
    return !edit.replacement().contains("\uFFFD")
        && Words.numbersIn(original).equals(Words.numbersIn(edit.replacement()))
        && foreign.stream().noneMatch(edit.span()::overlaps)
        && !inventsWord(original, edit.replacement())
        && !swapsVariant(original, edit.replacement())
        && !changesName(edit)
        && !(isChinese && leavesChinese(edit));
  }

  /** Whether a word may be underlined although no edit is offered for it. */
  boolean allowsFlag(Span word) {
    String form = word.of(sentence);
    return foreign.stream().noneMatch(word::overlaps)
        && Words.numbersIn(form).isEmpty()
        && !isUnknownName(form)
        && !(isChinese && NOT_CHINESE.matcher(form).find());
  }

  /** The Chinese model has no say in Latin words, numbers or quotation marks, or between two. */
  private boolean leavesChinese(Change edit) {
    Span span = edit.span();
    String around =
        sentence.substring(
            Math.max(0, span.start() - 1), Math.min(sentence.length(), span.end() + 1));
    return !foreignIn(span.of(sentence)).equals(foreignIn(edit.replacement()))
        || around.chars().noneMatch(Hanzi::isUnspaced);
  }

  private static List<String> foreignIn(String text) {
    return NOT_CHINESE.matcher(text).results().map(MatchResult::group).toList();
  }

  private boolean inventsWord(String original, String replacement) {
    return Stream.of(replacement.split("[^\\p{L}']+"))
        .anyMatch(
            word ->
                !word.isEmpty()
                    && !Words.in(original).containsAll(Words.in(word))
                    && !speller.accepts(word, variant));
  }

  private boolean swapsVariant(String original, String replacement) {
    return speller.areVariants(original, replacement) && speller.accepts(original, variant);
  }

  /** A name may be moved, or gain a possessive, but is not dropped or replaced. */
  private boolean changesName(Change edit) {
    String original = edit.span().of(sentence);
    List<String> kept = Words.in(edit.replacement());
    return Words.asWritten(original).stream()
        .filter(word -> isUnknownName(word) && !kept.contains(word.toLowerCase(Locale.ROOT)))
        .anyMatch(
            word ->
                edit.confidence() < SURE_OF_SLIP
                    || !speller.suggestions(word, variant).contains(edit.replacement()));
  }

  private boolean isUnknownName(String word) {
    return Words.isCapitalised(word) && !speller.accepts(word, Variant.ANY);
  }
}
