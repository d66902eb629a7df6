package org.construe.inventory.english;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.inventory.edits.AlignmentStep;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.edits.Rewording;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Variant;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Span;

/** The English rules for merging and typing edits. They read tags and the lexicon, not a parse. */
final class EnglishErrors implements Grammar {
  private static final List<SlipRule> SLIPS =
      Stream.of(
              Speech.SLIPS,
              ShortForms.SLIPS,
              List.of(
                  SplitWords.SLIP,
                  SplitWords.AT_HYPHEN,
                  SpokenForms.BECAUSE,
                  Numbers.EXACT,
                  Possessives.OF_PLURAL))
          .flatMap(List::stream)
          .toList();

  /**
   * Function words, less those that can end one phrase and begin the next, as in "had had", "give
   * her her coat", "come in in a hurry" and "what it is is".
   */
  private static final Pattern NEVER_DOUBLED =
      Pattern.compile(
          "(?i)an?|the|my|your|its|our|their|he|she|we|they|and|or|but|because|if|than"
              + "|of|at|from|with|into|can|could|shall|should|would|must|been");

  private final Function<String, Sentence> tagger;

  EnglishErrors(Function<String, Sentence> tagger) {
    this.tagger = tagger;
  }

  @Override
  public String lemma(Word word) {
    return Lexicon.shared().lemma(word);
  }

  @Override
  public List<Difference> merge(Sentence source, Sentence target, List<AlignmentStep> run) {
    return new Merger(source, target).merge(run);
  }

  @Override
  public ErrorType classify(Sentence source, Sentence target, Difference difference) {
    return Classifier.classify(
        new EditSide(source, difference.source()), new EditSide(target, difference.target()));
  }

  @Override
  public boolean isOptional(Sentence source, Sentence target, Difference difference) {
    return Tastes.isCommaAfterTime(source, target, difference)
        || Tastes.swapsTimeAndPlace(source, target, difference)
        || Tastes.isStopForSemicolon(source, target, difference)
        || EqualWordings.areSwapped(source, target, difference);
  }

  @Override
  public boolean areBound(Sentence source, Rewording first, Rewording second) {
    List<Word> between = source.words().subList(first.range().to(), second.range().from());
    return Grammar.super.areBound(source, first, second)
        || new Government(first, between, second).holds()
        || Negation.passes(first, second);
  }

  @Override
  public boolean isRegional(String sentence, Span span, String replacement, Variant variant) {
    return (variant != Variant.AMERICAN && Collectives.isMadeSingular(sentence, span, replacement))
        || RegionalPrepositions.isAt(sentence, span, variant);
  }

  @Override
  public boolean rearranges(Rewording rewording) {
    return Rearrangement.isOne(rewording);
  }

  /** An article that goes and one that comes are two slips. */
  @Override
  public boolean mayTravel(String words) {
    return !words.matches("(?i)an?|the");
  }

  @Override
  public boolean halvesMove(String sentence, Span span, String replacement) {
    return HalfMoves.isOne(sentence, span, replacement, tagger);
  }

  @Override
  public boolean leavesFragment(String sentence, Span span, String replacement) {
    return Fragments.areLeft(sentence, span, replacement, tagger);
  }

  @Override
  public boolean halvesTense(String sentence, Span span, String replacement) {
    return HalfTenses.isOne(tagger.apply(sentence), span, replacement);
  }

  @Override
  public boolean reverses(String sentence, Span span, String replacement) {
    return Negation.isDropped(sentence, span, replacement);
  }

  @Override
  public Map<Span, String> mendsIn(String sentence) {
    Map<Span, String> mends = new HashMap<>(SlipRule.mendsIn(sentence, SLIPS));
    SplitWords.atSpacesIn(sentence)
        .forEach(
            (span, word) -> {
              if (mends.keySet().stream().noneMatch(span::overlaps)) {
                mends.put(span, word);
              }
            });
    return mends;
  }

  @Override
  public boolean neverDoubles(String word) {
    return NEVER_DOUBLED.matcher(word).matches();
  }
}
