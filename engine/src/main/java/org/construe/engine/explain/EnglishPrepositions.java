package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;

/**
 * Which word chooses an English preposition: the one before it, or the noun after it.
 *
 * @param noun the head of the phrase after the edit, or else its first word
 */
record EnglishPrepositions(Evidence edit, int noun) {
  private static final Map<String, Set<String>> CHOSEN_BY = WordSet.read("prepositions.tsv");
  private static final Map<String, Set<String>> SET_PHRASES =
      WordSet.read("preposition-phrases.tsv");
  private static final int LONGEST_PHRASE = 4;

  static Optional<Reason> reason(Evidence edit) {
    String before = edit.form(edit.at() - 1);
    boolean replacesInfinitive =
        edit.tagIs(edit.at() + 1, "VBG")
            && edit.wrongIs("to( .+)?")
            && !edit.nextAsWritten().endsWith("ing");
    boolean followsNoun = edit.tagIs(edit.at() - 1, "NNS?") && edit.wordIs(edit.at(), "of");
    if (replacesInfinitive && (followsNoun || chooses(before, edit.form(edit.at())))) {
      return because("preposition-and-ing", before);
    }
    int verb = edit.past(edit.at() - 1, -1, Syntax.NOUN_PHRASE + "|PRP");
    if (replacesInfinitive && edit.wordIs(edit.at(), "from") && chooses(edit.form(verb), "from")) {
      return because("preposition-and-ing", edit.form(verb));
    }
    if (edit.is(Operation.UNNECESSARY) && edit.wrongIs("of the")) {
      return when(
          edit.wordIs(edit.at() - 1, EnglishNeedlessPrepositions.AMOUNT),
          "amount-in-general",
          before);
    }
    if (!edit.is(Category.PREP, Category.PART)) {
      return Optional.empty();
    }
    int head = edit.wordIs(edit.next(), Syntax.YEAR) ? -1 : Syntax.objectFrom(edit, edit.next());
    int first = edit.past(edit.next(), 1, "DT|PRP\\$");
    var prepositions = new EnglishPrepositions(edit, head >= 0 ? head : first);
    var circumstances = new EnglishCircumstances(edit, prepositions.noun);
    return edit.is(Operation.UNNECESSARY)
        ? new EnglishNeedlessPrepositions(edit, prepositions.noun).reason()
        : circumstances
            .time()
            .or(prepositions::range)
            .or(prepositions::sizeOfChange)
            .or(prepositions::fixed)
            .or(circumstances::means)
            .or(circumstances::place)
            .or(prepositions::setPhrase)
            .or(prepositions::linking)
            .or(prepositions::relation);
  }

  /** Where the writer did write a preposition, so that it is no slip for one. */
  static Optional<Reason> forAnother(Evidence edit) {
    int same = edit.past(edit.at() - 1, -1, "NNS?");
    if (edit.rightIs("as") && edit.wordIs(same, "same")) {
      return because("fixed-preposition", edit.form(same));
    }
    boolean isChosen =
        (edit.wrongIs("off?") || edit.wordIs(edit.at() - 1, "same"))
            && chooses(edit.form(edit.at() - 1), edit.right());
    if (isChosen && edit.wrongIs("off")) {
      return because("fixed-preposition", edit.form(edit.at() - 1));
    }
    return isChosen || edit.wrongIs("in|into|by|until|during") ? reason(edit) : Optional.empty();
  }

  /** Where no rule is known, the phrase is the thing to learn. */
  static Optional<Reason> phrase(Evidence edit) {
    boolean opensClause =
        WordSet.SUBORDINATOR.has(edit.right()) && Syntax.isClause(edit, edit.next());
    if (!edit.is(Category.PREP) || edit.is(Operation.UNNECESSARY) || opensClause) {
      return Optional.empty();
    }
    int before = edit.at() - 1;
    int end = Syntax.endOfPhrase(edit, edit.next());
    // A phrase of time or place owes nothing to a noun that happens to come before it.
    boolean standsAlone = edit.rightIs("in|on|at|.+ .+") && !edit.tagIs(edit.next(), "PRP");
    boolean isGoverned =
        (edit.rightIs("of") || edit.tagIs(before, standsAlone ? "VB.?" : "NN.*|JJ.?|VB.?"))
            && !edit.wordIs(before, Syntax.BE + "|'s")
            && !edit.tagIs(before, "PRP");
    return when(
        edit.wrongIs("[a-z ]*")
            && edit.rightIs("[a-z ]+")
            && end > edit.next()
            && !(edit.wrongIs("to") && Syntax.canBe(edit.form(edit.next()), "VB"))
            && !edit.tagIs(end - 1, "CD")
            && end - edit.next() <= LONGEST_PHRASE,
        edit.is(Operation.MISSING) ? "any-phrase-missing" : "any-phrase",
        edit.text(isGoverned ? before : edit.at(), end));
  }

  private Optional<Reason> range() {
    int from = edit.past(edit.at() - 1, -1, Syntax.NOUN_PHRASE + "|RB|\\$");
    int end = edit.past(edit.past(edit.next(), 1, "RB|\\$"), 1, "CD|NNP");
    return when(
        edit.rightIs("to")
            && !edit.wrongIs("by")
            && edit.wordIs(from, "from")
            && edit.tagIs(end - 1, "CD|NNP"),
        "from-to",
        edit.text(from, end));
  }

  /** A year or an hour after "by" is a deadline. */
  private Optional<Reason> sizeOfChange() {
    int number = edit.past(edit.next(), 1, "RBR?|JJR|IN");
    int end = edit.past(number, 1, "CD");
    boolean isDeadline =
        edit.wordIs(number, Syntax.YEAR + "s?|.*:.*")
            || edit.wordIs(end, EnglishCircumstances.CLOCK);
    boolean changes = edit.first(0, edit.at(), i -> WordSet.CHANGING.at(edit, i)) >= 0;
    int unit = edit.wordIs(end, "per") ? 2 : edit.tagIs(end, "NNS?") ? 1 : 0;
    return when(
        edit.rightIs("by") && changes && end > number && !isDeadline,
        "by-an-amount",
        edit.text(edit.next(), end + unit));
  }

  /** An object may stand between a verb and its preposition: "spend money on". */
  private Optional<Reason> fixed() {
    int before = edit.wordIs(edit.at() - 1, ".+ly") ? Syntax.governor(edit) : edit.at() - 1;
    int first = edit.past(before, -1, Syntax.NOUN_PHRASE + "|PRP");
    boolean isAmountOf = edit.wordIs(first, "of") && WordSet.QUANTITY.at(edit, first - 1);
    int verb = isAmountOf ? edit.past(first - 1, -1, Syntax.NOUN_PHRASE) : first;
    boolean takesObject =
        edit.wordIs(
            verb,
            "(spen[dt]|prevent|protect|thank|remind|congratulat|accus|provid|shar|borrow|divid|translat|compar|prefer|explain|distract|invest|put|add|lend|invit)\\w*");
    boolean isAmount =
        edit.tagIs(before, "VB.?")
            && (edit.tagIs(edit.next(), "CD")
                || (WordSet.CHANGING.at(edit, before) && edit.tagIs(edit.next(), "DT")));
    boolean isPlaceOrTime =
        edit.rightIs("in|at|on")
            && !edit.wordIs(before, "(effect|impact|influence|degree|interest|role|part)s?")
            && (edit.tagIs(noun, "NNP")
                || edit.wordIs(noun, "weekends?|way|time|life|tests?|exams?")
                || (WordSet.MEDIUM.at(edit, noun)
                    && edit.wordIs(before, "work\\w*|time|lessons?|books?|information")));
    return when(
            !isPlaceOrTime
                && !(edit.wordIs(before, "best") && edit.rightIs("for"))
                && chooses(edit.form(before), edit.right())
                && (edit.wrongIs("of") || !chooses(edit.form(before), edit.wrong()))
                && !isAmount,
            "fixed-preposition",
            edit.form(before))
        .or(
            () ->
                when(
                    takesObject && !isPlaceOrTime && chooses(edit.form(verb), edit.right()),
                    "fixed-preposition",
                    edit.form(verb)));
  }

  static boolean chooses(String word, String preposition) {
    return WordSet.isAmong(word, CHOSEN_BY.getOrDefault(Evidence.fold(preposition), Set.of()));
  }

  private Optional<Reason> setPhrase() {
    Set<String> nouns = SET_PHRASES.getOrDefault(Evidence.fold(edit.right()), Set.of());
    // With no comma, the tagger joins the subject on: "In my opinion people are kind".
    int head = edit.first(edit.next(), noun + 1, i -> edit.tagIs(i, "NNS?"));
    int end = edit.at() == 0 && head >= 0 ? head : noun;
    return when(
        edit.is(Category.PREP)
            && !edit.tagIs(end, "NNP")
            && !edit.wordIs(end, "people")
            && !edit.tagIs(end + 1, "POS")
            && WordSet.isAmong(edit.form(end), nouns),
        "set-phrase",
        edit.text(edit.at(), end + 1));
  }

  private Optional<Reason> relation() {
    int before = edit.at() - 1;
    boolean isSomeone =
        WordSet.PERSON.at(edit, noun) || edit.wordIs(edit.next(), "me|you|him|her|us|them");
    boolean joinsNouns = edit.tagIs(before, "NNS?") && edit.tagIs(noun, "NN.*");
    return when(
            edit.rightIs("for")
                && isSomeone
                && !edit.tagIs(noun + 1, "NN.*|POS|TO|RB")
                && !edit.wordIs(before, "%|percent")
                && edit.tagIs(before, "NNS?|JJ.?"),
            "for-someone",
            edit.form(noun))
        .or(
            () ->
                when(
                    edit.rightIs("of") && joinsNouns && !edit.tagIs(noun, "NNP"),
                    "of-between-nouns",
                    edit.form(before)));
  }

  private Optional<Reason> linking() {
    int before = edit.at() - 1;
    int graded = edit.last(0, edit.at(), i -> edit.tagIs(i, "(JJ|RB)R"));
    boolean isAmount = WordSet.MANY.at(edit, before) || edit.wordIs(before, "one|none|each");
    return when(edit.rightIs("than") && graded >= 0, "than-after-comparative", edit.form(graded))
        .or(() -> when(edit.rightIs("of") && isAmount, "of-after-amount", edit.form(before)))
        .or(() -> when(edit.rightIs("that") && edit.is(Operation.MISSING), "that-before-clause"))
        .or(
            () ->
                when(
                    edit.is(Category.PART)
                        && edit.rightIs("up|out|off|down|away|back|over")
                        && edit.tagIs(before, "VB.?"),
                    "phrasal-verb",
                    edit.form(before)));
  }
}
