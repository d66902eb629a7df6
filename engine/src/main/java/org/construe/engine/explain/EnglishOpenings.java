package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.FINITE;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Why a comma sets off the phrase or clause that comes before the main part of an English sentence.
 */
record EnglishOpenings(Evidence edit) {
  private static final int LONGEST_QUOTED_OPENING = 6;
  private static final int LONGEST_CLAUSE = 25;

  /** As in "and, at the same time, …", where the joiner's own part comes later. */
  Optional<Reason> beforeInsertion() {
    int next = edit.next();
    boolean opens = edit.tagIs(next, "IN|TO|RB|WRB|VB[GN]") || edit.wordIs(next, "thanks");
    return when(
        opens
            && isJoiner(edit.at() - 1)
            && edit.at() > 1
            && !edit.text(edit.at() - 2, edit.at()).matches("(think|hope|believe) so"),
        "comma-before-insertion",
        edit.text(next, next + (edit.wordIs(next, "no") ? 2 : 1)));
  }

  Optional<Reason> afterOpening() {
    int comma = edit.at();
    int start = edit.past(Syntax.afterLastMark(edit, comma), 1, "CC");
    if (start >= comma || edit.text(edit.next(), edit.next() + 2).equals("such as")) {
      return Optional.empty();
    }
    boolean mainFollows = mainFollows(start);
    int opener =
        edit.last(
            start,
            comma,
            word -> opensSubordinateClause(word) || (mainFollows && opensCondition(word)));
    int condition = edit.last(Syntax.afterLastStop(edit, comma), comma, this::opensCondition);
    if (opener < 0 && condition >= 0 && edit.wordIs(edit.next(), "then")) {
      return because("comma-after-clause", edit.form(condition));
    }
    if (opener >= 0
        && (isOneClause(opener) || (edit.wordIs(opener, "if") && edit.wordIs(edit.next(), "then")))
        && (!edit.wordIs(opener, "as")
            || (comesFirst(opener)
                && (Syntax.isClause(edit, edit.next()) || edit.wordIs(opener + 1, "can|we"))))
        && (mainFollows
            || (edit.wordIs(opener, "if|when(ever)?|before|after")
                && edit.tagIs(edit.past(edit.next(), 1, "RB"), FINITE + "|VB")))) {
      return Optional.of(afterJoiner())
          .filter(inner -> inner > opener && edit.tagIs(inner, "IN") && mainFollows)
          .flatMap(this::afterPhrase)
          .or(() -> because("comma-after-clause", edit.form(opener)));
    }
    // After a main verb, a phrase before "when" or "if" may as well end what came before.
    IntPredicate opens =
        word ->
            mainFollows
                || (WordSet.SUBORDINATOR.at(edit, edit.next())
                    && (comesFirst(word) || edit.wordIs(word - 1, "but|so|because")));
    return IntStream.of(isJoiner(start) ? start + 1 : start, afterJoiner())
        .filter(opens)
        .filter(word -> !edit.wordIs(edit.next(), "because"))
        .map(this::wholeFrom)
        .filter(word -> word >= 0)
        .mapToObj(this::afterPhrase)
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Where an opening starts whose last part starts here, or -1 if the main part may be earlier. */
  private int wholeFrom(int word) {
    int first = Syntax.afterLastStop(edit, word);
    boolean followsLinker = WordSet.LINKER.startBefore(edit, word - 1) >= 0;
    if (!edit.wordIs(word - 1, ",") || followsLinker) {
      return word;
    }
    boolean isSecondOpening =
        Syntax.isClause(edit, edit.next())
            && edit.tagIs(word, "IN|TO|VB[GN]")
            && !edit.wordIs(word, "like|even");
    return comesFirst(word) && edit.tagIs(first, "IN|TO") ? first : isSecondOpening ? word : -1;
  }

  /** Whether the main part of a sentence starts after the comma. */
  private boolean mainFollows(int start) {
    int next = edit.next();
    if (edit.tagIs(next, "VBG") && edit.wordIs(next + 1, "that")) {
      return false; // In "hoping that he wins", the verb is not the main one.
    }
    int joiner = edit.past(next, 1, Syntax.NOUN_PHRASE);
    boolean mustFollow = comesFirst(start) && !edit.tagIs(start, "DT|PRP\\$?|NNP?S?");
    return Syntax.isClause(edit, next)
        || (edit.wordIs(joiner, "and") && joiner > next && Syntax.isClause(edit, joiner + 1))
        || (edit.tagIs(start, "IN|VBG")
            && edit.tagIs(next, "DT|PRP\\$?")
            && Syntax.opensSubject(edit, next))
        || (mustFollow
            && edit.tagIs(next, "DT|PRP\\$?|NN.*|EX|JJ|VB[GN]")
            && !edit.tagIs(joiner, ",|CC")
            && Syntax.hasAnyVerb(edit, next + 1, edit.length()))
        || edit.wordIs(next, "please|do|let")
        || (edit.tagIs(next, "WP|WRB") && edit.wordIs(edit.length() - 1, "\\?"));
  }

  /** Whether no verb of its sentence comes before a word. */
  private boolean comesFirst(int word) {
    return !Syntax.hasVerb(edit, Syntax.afterLastStop(edit, word), word);
  }

  /** A clause within the sentence may have an opening of its own: "but for me, …". */
  private int afterJoiner() {
    return edit.last(0, edit.at(), this::isJoiner) + 1;
  }

  private boolean isJoiner(int word) {
    return edit.wordIs(word, "and|but|so|because|that")
        && !edit.tagIs(word, "DT")
        && !edit.wordIs(word + 1, "of");
  }

  private Optional<Reason> afterPhrase(int start) {
    int comma = edit.at();
    boolean isPhrase =
        edit.tagIs(start, "IN|TO|UH|VB[GN]")
            || (edit.tagIs(start, "RB") && !Syntax.canBe(afterAdverbs(start), "VB[PZ]"))
            || (start <= 1
                && edit.tagIs(start, "JJ")
                && edit.wordIs(edit.next(), "i|he|she|we|they"))
            || edit.text(start, start + 2).matches("(?i)thanks to|th(is|at) way")
            || edit.wordIs(comma - 1, "later|ago|yesterday|today|tomorrow|nowadays")
            || (WordSet.PERIOD.at(edit, comma - 1) && comma - start <= 3);

    // In "between 2 and 14 years", "and" joins no clause.
    boolean isWhole = !edit.wordIs(start - 1, "and") || !edit.tagIs(start - 2, "CD");
    int relative = edit.first(start + 1, comma, i -> edit.tagIs(i, "WDT|WP"));
    int end = relative >= 0 && comesFirst(start) && edit.tagIs(start, "IN") ? relative : comma;
    return when(
        isPhrase
            && isWhole
            && start < comma
            && !Syntax.hasVerb(edit, start, end)
            && !(edit.tagIs(start, "VBG") && edit.tagIs(edit.next(), "VBG"))
            && !edit.wordIs(start, "if|when|not|always|yet")
            && !edit.wordIs(comma - 1, "i|he|she|we|they")
            && !endsInSubject(start),
        "comma-after-opening",
        comma - start <= LONGEST_QUOTED_OPENING
            ? edit.text(start, comma)
            : edit.text(start, start + 2) + " … " + edit.written(comma - 1));
  }

  /** As in "In the end, the army, after a siege, left". */
  private boolean endsInSubject(int start) {
    int last = edit.past(Math.max(start, Syntax.afterLastMark(edit, edit.at())), 1, "RB");
    return last > start
        && last < edit.at()
        && !WordSet.PERIOD.at(edit, edit.at() - 1)
        && edit.tagIs(last, "DT|PRP\\$?|NN.*|JJ")
        && edit.tagIs(last - 1, ",|RB");
  }

  /** Empty where the adverbs are all of the opening, or a phrase follows them. */
  private String afterAdverbs(int start) {
    int word = edit.past(start, 1, "RB|,");
    return word >= edit.at() - 1 || edit.tagIs(word, "IN|TO|JJ") ? "" : edit.form(word);
  }

  /** One that comes before its main clause, and not after it. */
  private boolean opensSubordinateClause(int word) {
    return WordSet.SUBORDINATOR.at(edit, word)
        && !edit.wordIs(word, "even")
        && (!edit.wordIs(word, "as")
            || Syntax.isClause(edit, word + 1)
            || edit.tagIs(word + 1, FINITE)
            || edit.wordIs(word + 2, "as"))
        && (!edit.wordIs(word, "because") || comesFirst(word) || edit.tagIs(word - 1, "CC"))
        && !(edit.wordIs(word, "when|before|after") && edit.tagIs(word - 1, "NN.*"))
        && edit.at() - word <= LONGEST_CLAUSE
        && edit.first(word, edit.at(), this::opensContrast) < 0
        && (Syntax.hasVerb(edit, word, edit.at()) || edit.wordIs(word + 1, "i|he|she|we|they"))
        && (!Syntax.hasVerb(edit, Syntax.afterLastMark(edit, word), word)
            || edit.wordIs(word - 1, "and|but|so|because|that"));
  }

  /** In a run-on sentence, no mark shows that a new idea starts with "if". */
  private boolean opensCondition(int word) {
    return edit.wordIs(word, "if")
        && Syntax.isClause(edit, word + 1)
        && !WordSet.ASKING.at(edit, word - 1);
  }

  /** Whether no verb up to the comma lacks a word to join it on, as it does in a run-on. */
  private boolean isOneClause(int opener) {
    long verbs = IntStream.range(opener, edit.at()).filter(i -> edit.tagIs(i, FINITE)).count();
    long joiners =
        IntStream.range(opener, edit.at())
            .filter(
                i ->
                    edit.tagIs(i, "W.*|CC")
                        || WordSet.SUBORDINATOR.at(edit, i)
                        || (comesFirst(opener) && edit.tagIs(i, "NNS?") && edit.tagIs(i + 1, "PRP"))
                        || edit.wordIs(
                            i,
                            "that|think|thinks|know|knows|say|says|feel|believe|things?|something|someone|way"))
            .count();
    return verbs <= Math.max(1, joiners);
  }

  /** "But" before a new opening or subject has closed the clause before it. */
  private boolean opensContrast(int word) {
    return edit.wordIs(word, "but")
        && !Syntax.hasVerb(edit, word, edit.at())
        && edit.at() - word > 2;
  }
}
