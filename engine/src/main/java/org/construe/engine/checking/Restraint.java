package org.construe.engine.checking;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Thresholds;
import org.construe.engine.report.Veto;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Passage;
import org.construe.inventory.text.Quotations;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WritingSystem;

/**
 * Decides what a writer is shown of one sentence: nothing under the threshold, and, however sure
 * the network is, none of the changes that make a writer give up on a checker.
 */
final class Restraint {
  /**
   * Below this, a capitalised word that no dictionary has is taken for a name rather than a slip.
   */
  private static final double SURE_OF_SLIP = 0.85;

  private static final double SURE_OF_TENSE = 0.6;

  /** These say that the writer's words are right, and not only that the edit is wrong. */
  private static final Set<Veto> ACQUITTALS =
      EnumSet.of(
          Veto.PROTECTED_TEXT,
          Veto.PERSONAL_DICTIONARY,
          Veto.SENTENCE_FORM,
          Veto.REGIONAL_USAGE,
          Veto.STRESS);

  /** What a clause seldom needs twice, as it may an article, a preposition or "is". */
  private static final Set<ErrorType.Category> MOVABLE =
      EnumSet.of(
          ErrorType.Category.ADJ,
          ErrorType.Category.ADV,
          ErrorType.Category.NOUN,
          ErrorType.Category.OTHER);

  /** In characters. */
  private static final int ANTECEDENT_REACH = 300;

  private final Place place;
  private final Variant variant;
  private final Glossary glossary;
  private final Thresholds.Bar bar;
  private final Speller speller;
  private final Grammar grammar;
  private final String sentence;
  private final List<Span> foreign;

  Restraint(Place place, Variant variant, Glossary glossary, Thresholds.Bar bar) {
    this.place = place;
    this.variant = variant;
    this.glossary = glossary;
    this.bar = bar;
    speller = place.language().speller();
    grammar = place.language().grammar();
    sentence = place.sentence();
    foreign =
        Quotations.in(sentence).stream()
            .filter(quotation -> isForeign(speller, quotation.of(sentence), 2, 0.4))
            .toList();
  }

  /**
   * Whether at least so many of a text's lower-case words, and such a share of them, are not the
   * language's.
   */
  static boolean isForeign(Speller speller, String text, int count, double share) {
    List<String> words =
        Scraps.asWritten(text).stream().filter(word -> !Scraps.isCapitalised(word)).toList();
    long unknown = words.stream().filter(word -> !speller.accepts(word, Variant.ANY)).count();
    return unknown >= count && unknown >= share * words.size();
  }

  /** The veto on each of a sentence's edits that is not to be shown. */
  Map<Edit, Veto> vetoesOn(List<Edit> edits) {
    var vetoes = new HashMap<Edit, Veto>();
    edits.forEach(edit -> vetoOn(edit).ifPresent(veto -> vetoes.put(edit, veto)));
    loneTense(edits.stream().filter(edit -> !vetoes.containsKey(edit)).toList())
        .ifPresent(edit -> vetoes.put(edit, Veto.HALF_TENSE));
    List<Edit> allowed = edits.stream().filter(edit -> !vetoes.containsKey(edit)).toList();
    List<Edit> winners = Rivals.settled(allowed, Edit::span, Edit::confidence);
    allowed.stream()
        .filter(edit -> !winners.contains(edit))
        .forEach(edit -> vetoes.put(edit, Veto.RIVAL));
    return vetoes;
  }

  /** Those of an edit's alternatives that may be offered. */
  List<String> alternativesOf(Edit edit) {
    return allowed(edit.span(), edit.alternatives());
  }

  /** Those replacements of a span that no guard is against. */
  List<String> allowed(Span span, List<String> replacements) {
    return replacements.stream()
        .filter(other -> !Scraps.repeatsWord(other))
        .filter(other -> guardAgainst(new Change(span, other, 0)).isEmpty())
        .toList();
  }

  /**
   * Whether a word is underlined. Any suspicion is enough for a misspelt one, or one beside an edit
   * that is shown.
   */
  boolean allows(Flag flag, boolean isBesideEdit, Map<Edit, Veto> vetoes) {
    Span word = flag.span();
    String form = word.of(sentence);
    return (isBesideEdit || flag.isMisspelt() || flag.probability() >= bar.flag())
        && !place.isProtected(word)
        && !glossary.covers(word, place)
        && !isForeign(word, "")
        && Scraps.numbersIn(form).isEmpty()
        && !isUnknownName(form)
        && vetoes.entrySet().stream()
            .noneMatch(
                veto ->
                    ACQUITTALS.contains(veto.getValue())
                        && veto.getKey().span().touches(word)
                        && !flag.isMisspelt());
  }

  /** Among past neighbours, the network may doubt a present that its own sentence bears out. */
  private Optional<Edit> loneTense(List<Edit> edits) {
    List<Edit> tenses =
        edits.stream()
            .filter(edit -> edit.type().category() == ErrorType.Category.VERB_TENSE)
            .toList();
    return tenses.stream()
        .filter(edit -> tenses.size() == 1 && edit.confidence() < SURE_OF_TENSE)
        .filter(edit -> grammar.halvesTense(sentence, edit.span(), edit.replacement()))
        .findFirst();
  }

  private Optional<Veto> vetoOn(Edit edit) {
    return when(place.isProtected(edit.span()), Veto.PROTECTED_TEXT)
        .or(() -> when(glossary.forbids(edit, place), Veto.PERSONAL_DICTIONARY))
        .or(() -> when(imposesSentenceForm(edit), Veto.SENTENCE_FORM))
        .or(() -> guardAgainst(new Change(edit.span(), edit.replacement(), edit.confidence())))
        .or(() -> when(echoes(edit) || standsBesideItsSlip(edit), Veto.DOUBLED_WORD))
        .or(() -> when(dropsStress(edit), Veto.STRESS))
        .or(() -> when(edit.confidence() < bar.edit(), Veto.THRESHOLD));
  }

  private Optional<Veto> guardAgainst(Change change) {
    String original = change.span().of(sentence);
    String replacement = change.replacement();
    return when(!Scraps.numbersIn(original).equals(Scraps.numbersIn(replacement)), Veto.NUMBER)
        .or(() -> when(Scraps.differInNumberWords(original, replacement), Veto.NUMBER))
        .or(() -> when(inventsWord(original, replacement), Veto.UNKNOWN_WORD))
        .or(() -> when(isForeign(change.span(), replacement), Veto.FOREIGN_TEXT))
        .or(() -> when(swapsVariant(change), Veto.REGIONAL_USAGE))
        .or(() -> when(changesName(change), Veto.NAME))
        .or(() -> when(assumesGender(change), Veto.GENDER))
        .or(() -> when(grammar.reverses(sentence, change.span(), replacement), Veto.NEGATION))
        .or(() -> when(grammar.halvesMove(sentence, change.span(), replacement), Veto.HALF_MOVE))
        .or(() -> when(grammar.leavesFragment(sentence, change.span(), replacement), Veto.FRAGMENT))
        .or(() -> when(Scraps.doublesWord(sentence, change.applyTo(sentence)), Veto.DOUBLED_WORD));
  }

  private static Optional<Veto> when(boolean applies, Veto veto) {
    return applies ? Optional.of(veto) : Optional.empty();
  }

  /**
   * A heading or a list item needs no capital, article, verb or full stop, and has capitals where
   * it likes. So has a sentence that is all in capitals.
   */
  private boolean imposesSentenceForm(Edit edit) {
    Passage passage = place.passage();
    if (place.isInCapitals() && edit.original().equalsIgnoreCase(edit.replacement())) {
      return true;
    }
    if (passage.kind() == Passage.Kind.PARAGRAPH) {
      return false;
    }
    Span span = place.inPassage(edit.span());
    boolean onlyCase =
        edit.original().equalsIgnoreCase(edit.replacement()) && !edit.replacement().equals("I");
    boolean atEdge = span.start() == 0 || span.end() == passage.text().length();
    return (onlyCase && (span.start() == 0 || passage.kind() == Passage.Kind.HEADING))
        || (atEdge && edit.type().operation() == ErrorType.Operation.MISSING);
  }

  private boolean isForeign(Span span, String replacement) {
    return foreign.stream().anyMatch(span::overlaps)
        || !grammar.governs(sentence, span, replacement);
  }

  private boolean inventsWord(String original, String replacement) {
    return replacement.contains("\uFFFD")
        || Scraps.unknownIn(replacement, speller, variant)
            .anyMatch(word -> !Scraps.in(original).containsAll(Scraps.in(word)));
  }

  private boolean swapsVariant(Change change) {
    String original = change.span().of(sentence);
    return (speller.areVariants(original, change.replacement())
            && speller.accepts(original, variant))
        || grammar.isRegional(sentence, change.span(), change.replacement(), variant);
  }

  /** A pronoun may stand for someone in an earlier sentence of the paragraph. */
  private boolean assumesGender(Change change) {
    Span read = place.window().read();
    String context =
        place.passage().text().substring(Math.max(0, read.start() - ANTECEDENT_REACH), read.end());
    return Genders.of(place.language())
        .areAssumed(change.span().of(sentence), change.replacement(), context);
  }

  /**
   * The second half of a move, whose first the decoder did not make: "very well the piano well".
   */
  private boolean echoes(Edit edit) {
    List<String> near =
        Scraps.in(
            edit.span()
                .widened(Moves.LONGEST_MOVE, new Span(0, sentence.length()), sentence)
                .of(sentence));
    List<String> written = Scraps.in(edit.replacement());
    return edit.type().operation() == ErrorType.Operation.MISSING
        && MOVABLE.contains(edit.type().category())
        && place.passage().writingSystem() == WritingSystem.LATIN
        && !written.isEmpty()
        && Collections.indexOfSubList(near, written) >= 0;
  }

  /** The writer has the word already, with two letters swapped: "dose does not". */
  private boolean standsBesideItsSlip(Edit edit) {
    if (!edit.span().isEmpty()) {
      return false;
    }
    String added = edit.replacement().strip();
    List<String> before = Scraps.in(sentence.substring(0, edit.span().start()));
    List<String> after = Scraps.in(sentence.substring(edit.span().end()));
    return Stream.concat(before.reversed().stream().limit(1), after.stream().limit(1))
        .anyMatch(word -> Scraps.isShuffled(word, added));
  }

  private boolean dropsStress(Edit edit) {
    String word = edit.original();
    return edit.replacement().isEmpty()
        && grammar.doublesForStress(word)
        && (sentence.startsWith(word, edit.span().end())
            || sentence.startsWith(word, edit.span().start() - word.length()));
  }

  /** A name may be moved, or gain a possessive, but is not dropped or replaced. */
  private boolean changesName(Change change) {
    List<String> kept = Scraps.in(change.replacement());
    return Scraps.asWritten(change.span().of(sentence)).stream()
        .filter(word -> isUnknownName(word) && !kept.contains(word.toLowerCase(Locale.ROOT)))
        .anyMatch(
            word -> change.confidence() < SURE_OF_SLIP || !isRespelt(word, change.replacement()));
  }

  private boolean isRespelt(String word, String replacement) {
    return replacement.replace("'", "").equals(word)
        || speller.suggestions(word, variant).contains(replacement);
  }

  private boolean isUnknownName(String word) {
    return Scraps.isCapitalised(word)
        && !speller.accepts(word, Variant.ANY)
        && speller.chanceOfSlip(word, variant) == 0;
  }
}
