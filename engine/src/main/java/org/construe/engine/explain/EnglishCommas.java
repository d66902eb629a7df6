package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.FINITE;

import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Operation;

/** Which rule puts a comma into an English sentence. */
record EnglishCommas(Evidence edit) {
  private static final int LONGEST_GREETING = 4;
  private static final int LONGEST_ITEM = 4;
  static final String RELATIVE = "which|who|whose|whom|where";

  static Optional<Reason> reason(Evidence edit) {
    var commas = new EnglishCommas(edit);
    if (edit.is(Operation.UNNECESSARY) && edit.wrongIs(",")) {
      return new EnglishNeedlessCommas(edit).reason();
    }
    if (edit.wrongIs("[;:]") && edit.rightIs(",")) {
      return commas.afterLinker();
    }
    if (!edit.is(Operation.MISSING) || !edit.rightIs(",") || edit.at() == 0) {
      return Optional.empty();
    }
    var openings = new EnglishOpenings(edit);
    return commas
        .letter()
        .or(commas::inDate)
        .or(commas::afterLinker)
        .or(commas::betweenComparatives)
        .or(openings::beforeInsertion)
        .or(commas::beforeConjunction)
        .or(openings::afterOpening)
        .or(commas::beforeAddition)
        .or(commas::aroundAside)
        .or(commas::inList)
        .or(commas::beforeClause);
  }

  private Optional<Reason> letter() {
    int comma = edit.at();
    if (comma > LONGEST_GREETING || Syntax.hasVerb(edit, 1, comma)) {
      return Optional.empty();
    }
    String opening = edit.text(0, comma);
    boolean closes = edit.wordIs(comma - 1, "regards|wishes|sincerely|faithfully|love");
    return when(WordSet.GREETING.at(edit, 0) || closes, "comma-after-greeting", opening);
  }

  private Optional<Reason> inDate() {
    int day = edit.at() - 1;
    return when(
        edit.wordIs(day, "\\d\\d?(st|nd|rd|th)?")
            && WordSet.CALENDAR_MONTH.at(edit, edit.past(day - 1, -1, ","))
            && edit.wordIs(edit.next(), Syntax.YEAR),
        "comma-in-date",
        edit.form(edit.next()));
  }

  private Optional<Reason> afterLinker() {
    int start = WordSet.LINKER.startBefore(edit, edit.at());
    boolean standsAlone =
        edit.tagIs(start - 1, "|,|:|\\.|``|CC") || edit.wordIs(start - 1, "that|so|then");
    // In a run-on sentence, no mark shows where the new idea starts.
    boolean opensClause = edit.at() - start > 1 && Syntax.isClause(edit, edit.next());
    if (start < 0 || !(standsAlone || (opensClause && edit.wordIs(start, "for|in|on")))) {
      return Optional.empty();
    }
    if (start > 0
        && (edit.wordIs(start, "so") || edit.text(start - 1, edit.at()).equals("but also"))) {
      return Optional.empty(); // It joins two parts, and the comma belongs to what follows.
    }
    boolean isInside =
        start > 0
            && !edit.tagIs(start - 1, "[:.]")
            && !Syntax.isClause(edit, edit.next())
            && !WordSet.SUBORDINATOR.at(edit, edit.next());
    return because(
        isInside ? "comma-before-aside" : "comma-after-linker", edit.text(start, edit.at()));
  }

  private Optional<Reason> betweenComparatives() {
    int next = edit.next();
    boolean isSecond = edit.first(0, edit.at(), this::opensComparative) >= 0;
    return when(
        isSecond && opensComparative(next),
        "comma-between-comparatives",
        edit.text(next, next + 2));
  }

  private boolean opensComparative(int word) {
    return edit.wordIs(word, "the") && edit.tagIs(word + 1, "(JJ|RB)R");
  }

  private Optional<Reason> beforeConjunction() {
    int next = edit.next();
    String cue = edit.form(next);
    int subject = edit.past(next + 1, 1, ",");
    boolean joinsClause =
        Syntax.hasVerb(edit, 0, edit.at())
            && (Syntax.isClause(edit, subject)
                || (!edit.tagIs(next, "CC")
                    && Syntax.opensSubject(edit, subject)
                    && !edit.wordIs(subject, "that"))
                || (edit.wordIs(next, "so")
                    && edit.tagIs(subject, "IN|WRB|UH")
                    && !edit.wordIs(subject, "that")));
    boolean adds = edit.text(0, next).matches("(?is).*\\bnot only\\b.*");
    boolean tellsHow =
        edit.wordIs(next, "as")
            && edit.first(
                    next,
                    next + 5,
                    i ->
                        WordSet.SPEAKING.at(edit, i)
                            || edit.wordIs(
                                i, "did|do|does|seen?|mentioned|stated|wrote|writes|believed?"))
                >= 0;
    boolean givesOrder = Syntax.hasVerb(edit, 0, edit.at()) && edit.tagIs(next + 1, "VBP?");
    return when(
            edit.wordIs(next, "but|although|though|whereas|yet") && !adds && next > 1,
            "comma-before-contrast",
            cue)
        .or(
            () ->
                when(
                    adds
                        && edit.wordIs(next, "but")
                        && edit.first(next, next + 4, i -> edit.wordIs(i, "also")) >= 0,
                    "comma-before-but-also"))
        .or(
            () ->
                when(
                    tellsHow && edit.wordIs(next + 1, "i|we|you|seen|shown|mentioned|stated"),
                    "comma-before-aside",
                    edit.text(next, next + 2) + " …"))
        .or(
            () ->
                when(
                    edit.text(next, next + 2).matches("even (if|though)"),
                    "comma-before-contrast",
                    edit.text(next, next + 2)))
        .or(
            () ->
                when(
                    edit.wordIs(next, "not")
                        && Syntax.hasVerb(edit, 0, next)
                        && !edit.wordIs(next + 1, "only|just|matter|even|not|to|.+ing"),
                    "comma-before-contrast",
                    cue))
        .or(() -> when(edit.wordIs(next, "while") && joinsClause, "comma-between-clauses", cue))
        .or(
            () ->
                when(
                    edit.wordIs(next, "so") && (joinsClause || Syntax.opensSubject(edit, next + 1)),
                    mayBeAim() ? "any-missing-punct" : "comma-before-result",
                    cue))
        .or(() -> when(edit.wordIs(next, "so") && givesOrder, "comma-between-clauses", cue))
        .or(() -> when(edit.wordIs(next, "and|or") && joinsClause, "comma-between-clauses", cue))
        .or(
            () ->
                when(
                    (edit.wordIs(next, "because|since|as")
                            && joinsClause
                            && !tellsHow
                            && !edit.wordIs(next + 1, "an?")
                            && !(edit.wordIs(next, "since") && edit.tagIs(next + 2, "VBD")))
                        || (edit.wordIs(next, "because")
                            && Syntax.hasVerb(edit, 0, next)
                            && !edit.wordIs(next + 1, "of")),
                    isInOpeningClause() ? "any-missing-punct" : "comma-before-reason",
                    cue));
  }

  /** The main part is still to come, so no idea is complete yet. */
  private boolean isInOpeningClause() {
    return edit.wordIs(
        edit.past(Syntax.afterLastMark(edit, edit.at()), 1, "CC"), "if|when|although|though|while");
  }

  /** As in "so they will not be late". */
  private boolean mayBeAim() {
    return edit.wordIs(
        edit.past(edit.next() + 1, 1, Syntax.NOUN_PHRASE + "|PRP"), "can?|could|will|wo|would");
  }

  private Optional<Reason> beforeAddition() {
    int next = edit.next();
    boolean isRelative = edit.wordIs(next, RELATIVE);
    boolean afterPreposition = edit.tagIs(next, "IN") && edit.wordIs(next + 1, "which|whom");
    return when(isRelative, "comma-before-relative", edit.form(next))
        .or(() -> when(afterPreposition, "comma-before-relative", edit.form(next + 1)))
        .or(
            () ->
                WordSet.EXAMPLES
                    .startingAt(edit, next)
                    .filter(
                        cue ->
                            (!cue.equals("like") || addsExample())
                                && !edit.wordIs(next + 1, "tho\\w*"))
                    .flatMap(cue -> because("comma-before-example", cue)))
        .or(
            () ->
                when(
                    WordSet.SPEAKING.at(edit, edit.at() - 1) && edit.wordIs(next, "[\"']"),
                    "comma-before-speech",
                    edit.form(edit.at() - 1)))
        .or(() -> when(listsActivities(), "comma-in-list", edit.form(edit.at() - 1)))
        .or(
            () ->
                when(
                    edit.tagIs(next, "VBG")
                        && !edit.wordIs(next, "according")
                        && Syntax.hasVerb(edit, 0, edit.at())
                        && !listGoesOn()
                        && !edit.tagIs(
                            edit.past(next, 1, "(?!VB[DPZ]|MD|W.*|PRP|CC|[,.]).*"), FINITE),
                    "comma-before-ing",
                    edit.form(next)));
  }

  /** "Like" may also be a filler, or say which are meant: "people like us know". */
  private boolean addsExample() {
    return Syntax.hasVerb(edit, 0, edit.at())
        && !edit.tagIs(edit.at() - 1, "VB.?")
        && !edit.wordIs(edit.next() + 1, "if")
        && !Syntax.isClause(edit, edit.next() + 1);
  }

  /** An -ing form has come before the one after the comma, and a third is joined on later. */
  private boolean listsActivities() {
    int next = edit.next();
    return edit.tagIs(next, "VBG")
        && edit.first(Syntax.afterLastMark(edit, edit.at()), next, i -> edit.tagIs(i, "VBG")) >= 0
        && edit.first(
                next + 1,
                edit.length(),
                i -> edit.tagIs(i, "VBG") && edit.wordIs(i - 1, ",|and|or"))
            >= 0;
  }

  private Optional<Reason> aroundAside() {
    int next = edit.next();
    int start = Syntax.afterLastMark(edit, edit.at());
    boolean closes =
        edit.wordIs(start - 1, ",") && edit.wordIs(start, RELATIVE) && edit.tagIs(next, FINITE);
    boolean isTag = edit.wordIs(next, "too|please|though|right") && edit.tagIs(next + 1, "|\\.");
    boolean names =
        edit.tagIs(edit.at() - 1, "NNS?")
            && edit.tagIs(next, "NNP")
            && !edit.tagIs(edit.past(next, 1, "NNP"), "NNS?|POS")
            && !edit.wordIs(edit.past(next, 1, "NNP"), ",");
    return when(closes, "comma-after-relative", edit.form(start))
        .or(() -> when(isTag, "comma-before-aside", edit.form(next)))
        .or(
            () ->
                when(
                    edit.text(next, next + 2).equals("no matter"),
                    "comma-before-aside",
                    edit.text(next, next + 3) + " …"))
        .or(
            () ->
                WordSet.LINKER
                    .startingAt(edit, next)
                    .filter(
                        cue ->
                            cue.contains(" ") || cue.matches("however|therefore|moreover|finally"))
                    .flatMap(cue -> because("comma-before-aside", cue)))
        .or(
            () ->
                when(names && !Syntax.isClause(edit, next), "comma-before-name", edit.form(next)));
  }

  private Optional<Reason> inList() {
    int before = edit.at() - 1;
    int next = edit.next();
    if (edit.tagIs(before, "JJ") && edit.tagIs(next, "JJ") && !Syntax.isClause(edit, next)) {
      return because("comma-between-adjectives", edit.form(before));
    }
    boolean areAlike =
        edit.tagIs(before, "VBG")
            ? edit.tagIs(next, "VBG|NN")
            : edit.tagIs(before, "NN.*")
                && edit.tagIs(next, "NN.*|JJ|DT|PRP\\$")
                && edit.tagIs(before, "NNP") == edit.tagIs(next, "NNP");
    boolean endsOpening =
        (edit.tagIs(edit.past(0, 1, "CC"), "IN") && !Syntax.hasVerb(edit, 0, next))
            || (WordSet.SUBORDINATOR.at(edit, 0) && edit.tagIs(next, "DT|PRP\\$"));
    return when(
        areAlike && !endsOpening && listGoesOn() && !Syntax.isClause(edit, next),
        "comma-in-list",
        edit.form(before));
  }

  /** Whatever has come before, this much is plain. */
  private Optional<Reason> beforeClause() {
    int next = edit.next();
    return when(
        edit.wordIs(next, "i|you|he|she|it|we|they|there")
            && Syntax.isClause(edit, next)
            && !edit.tagIs(edit.at() - 1, "CC|W.*|NNP")
            && !edit.wordIs(edit.at() - 1, "finally|then|so|yet"),
        "comma-before-clause",
        edit.form(next));
  }

  private boolean listGoesOn() {
    int end = edit.past(edit.next(), 1, Syntax.NOUN_PHRASE + "|VBG");
    return end - edit.next() <= LONGEST_ITEM && edit.wordIs(end, ",|and|or|etc\\.?");
  }
}
