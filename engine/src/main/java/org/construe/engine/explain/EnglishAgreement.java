package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.opensClause;
import static org.construe.engine.explain.Syntax.startOf;

import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.inventory.edits.ErrorType.Category;

/**
 * Names the subject that a verb has to agree with. Without a parse, only a subject that opens its
 * clause is trusted, and only if the corrected verb does agree with it.
 */
record EnglishAgreement(Evidence edit) {
  static Optional<Reason> reason(Evidence edit) {
    var agreement = new EnglishAgreement(edit);
    if (edit.wrongIs("there's") && edit.rightIs("there are")) {
      return agreement.afterThere();
    }
    boolean isBareNegative =
        edit.wrongIs("(do|have|are|were)nt") && edit.rightIs("(does|has|is|was)n't");
    return edit.is(Category.VERB_SVA) || isBareNegative
        ? agreement
            .subject()
            .or(agreement::part)
            .or(agreement::farSubject)
            .or(agreement::anySubject)
        : Optional.empty();
  }

  private Optional<Reason> subject() {
    int last = Syntax.governor(edit);
    if (edit.tagIs(last, "EX")
        || (edit.wordIs(edit.at() - 1, "there")
            && edit.wordIs(edit.at(), Syntax.BE)
            && WordSet.PERIOD.at(edit, edit.at() - 2))) {
      return afterThere();
    }
    if (edit.wordIs(last, "one") && edit.wordIs(last - 1, "no|any|every|some")) {
      return when(isSingular(), "indefinite-subject", edit.text(last - 1, last + 1));
    }
    if (edit.wordIs(last, Syntax.SUBJECT_PRONOUN)) {
      return pronoun(last);
    }
    if (edit.wordIs(last, Syntax.INDEFINITE)) {
      return when(isSingular() && !mayBeObject(last), "indefinite-subject", edit.form(last));
    }
    if (edit.wordIs(last, "who|that") && edit.wordIs(last - 1, Syntax.INDEFINITE)) {
      return when(isSingular(), "relative-subject", edit.form(last - 1));
    }
    if (edit.text(last - 1, last + 1).equalsIgnoreCase("those who")) {
      return when(!isSingular(), "relative-subject", edit.form(last - 1));
    }
    if (edit.wordIs(last, "who|which|that") && edit.tagIs(last - 1, "NN.*")) {
      // In "people without work who", either noun may be meant.
      int earlier = startOf(edit, last - 1) - 2;
      boolean isOpen =
          edit.tagIs(earlier + 1, "IN")
              && edit.tagIs(earlier, "NN.*|CC")
              && (!WordSet.QUANTITY.at(edit, earlier) || edit.wordIs(earlier, "group|kind|range"));
      return when(agrees(last - 1) && !isOpen, "relative-subject", edit.form(last - 1));
    }
    if (edit.wordIs(last, "this|that|these|those")) {
      return when(
          edit.wordIs(last, "this|that") == isSingular() && opensClause(edit, last),
          "pronoun-subject",
          edit.form(last));
    }
    if (edit.wordIs(last, "and|or|but")) {
      return sharedSubject(last);
    }
    return activity().or(() -> edit.tagIs(last, "NN.*") ? nounPhrase(last) : Optional.empty());
  }

  /** Where the subject cannot be found, the two forms still tell what to look for. */
  private Optional<Reason> anySubject() {
    boolean isOneVerb =
        edit.removed().length() == 1
            && edit.added().length() == 1
            && edit.tagIs(edit.at(), "VB[DPZ]")
            && !edit.wrongIs("am|be")
            && !edit.rightIs("am");
    boolean mayBePlain =
        !isSingular()
            && !edit.tagIs(Syntax.governor(edit), "WP|WDT")
            && edit.first(
                    0,
                    edit.at(),
                    i -> edit.tagIs(i, "MD|TO") || edit.wordIs(i, "do(es)?|did|n't|never"))
                >= 0
            && !edit.wordIs(edit.at(), Syntax.BE);
    return mayBePlain || edit.tagIs(edit.at(), "VB")
        ? because("any-replaced-verb-form")
        : when(isOneVerb && edit.at() > 0, isSingular() ? "form-for-singular" : "form-for-plural");
  }

  /** In "a lot of people", the first noun does not decide the number. */
  private Optional<Reason> afterThere() {
    int noun = Syntax.objectFrom(edit, edit.past(edit.next(), 1, "RB"));
    if (WordSet.QUANTITY.at(edit, noun)) {
      noun =
          edit.wordIs(noun, "lot|number|couple|plenty") && edit.wordIs(noun + 1, "of")
              ? Syntax.objectFrom(edit, noun + 2)
              : -1;
    }
    return when(agrees(noun), "there-is", edit.form(noun));
  }

  /** As in "a third of the pupils" or "most of them". */
  private Optional<Reason> part() {
    int of = edit.past(Syntax.governor(edit), -1, Syntax.NOUN_PHRASE + "|PRP");
    boolean isPart =
        edit.wordIs(of, "of")
            && edit.wordIs(
                of - 1,
                "some|most|many|all|both|half|thirds?|quarters?|%|percent|cent|m(aj|in)ority|rest");
    int last = Syntax.governor(edit);
    if (edit.wordIs(of, "of") && edit.wordIs(of - 1, "one|each") && opensClause(edit, of - 1)) {
      return when(isSingular(), "distant-subject", edit.form(of - 1));
    }
    return when(
        isPart && !isSingular() && (agrees(last) || edit.wordIs(last, "them|us|you")),
        "part-of-plural",
        edit.form(last));
  }

  /** The noun that opens the clause, if all from there to the verb only describes it. */
  private Optional<Reason> farSubject() {
    int verb = edit.at();
    int start = edit.last(Syntax.afterLastMark(edit, verb), verb, this::opensSubject);
    int head = start < 0 ? -1 : Syntax.objectFrom(edit, start);
    if (head < 0 || head >= verb || WordSet.QUANTITY.at(edit, head) || !agrees(head)) {
      return Optional.empty();
    }
    if (head == Syntax.governor(edit)) {
      return head(head);
    }
    long verbs = IntStream.range(head, verb).filter(i -> edit.tagIs(i, Syntax.FINITE)).count();
    boolean isRelative = edit.wordIs(head + 1, "who|which|that");
    boolean reports =
        edit.first(
                head,
                verb,
                i ->
                    WordSet.SPEAKING.at(edit, i)
                        || WordSet.ASKING.at(edit, i)
                        || edit.wordIs(i, "believes?"))
            >= 0;
    return when(
        !reports
            && verbs == (isRelative ? 1 : 0)
            && (isRelative || edit.tagIs(head + 1, "IN|VB[GN]|RB"))
            && edit.first(head, verb, i -> edit.tagIs(i, "CC|W.*") && i > head + 1) < 0,
        "far-subject",
        edit.form(head));
  }

  private boolean opensSubject(int word) {
    return edit.tagIs(word, "DT|PRP\\$|JJS?|NNS?")
        && (opensClause(edit, word) || edit.wordIs(word - 1, "sometimes|often|usually|what"))
        && !(edit.wordIs(word - 1, "that") && edit.tagIs(word - 2, "NN.*|IN"));
  }

  private Optional<Reason> pronoun(int subject) {
    if (edit.wordIs(edit.at(), "were") && edit.wordIs(subject, "i|he|she|it")) {
      return when(edit.wordIs(subject - 1, "if|wish"), "unreal-were", edit.form(subject - 1));
    }
    boolean agrees =
        edit.wordIs(subject, "i")
            ? !edit.wordIs(edit.at(), "are|'re") && !edit.tagIs(edit.at(), "VBZ")
            : edit.wordIs(subject, "he|she|it") == isSingular();
    boolean mayBeObject = edit.wordIs(subject, "it|you") && mayBeObject(subject);
    boolean mayBeJoined = edit.wordIs(subject - 1, "and|or") && edit.tagIs(subject - 2, "NN.*|PRP");
    boolean isSettled = (!mayBeObject && !mayBeJoined) || (isSingular() && mayBeJoined);
    return when(agrees && isSettled, "pronoun-subject", edit.form(subject));
  }

  /** A word after a preposition or a verb may belong to that, as in "making it". */
  private boolean mayBeObject(int word) {
    return !opensClause(edit, word)
        && !edit.wordIs(word - 1, "as|until|whether")
        && edit.tagIs(word - 1, "IN|TO|VB.?|RP|CC")
        && !(edit.tagIs(word - 1, "CC") && edit.tagIs(word - 2, "JJ.?|RB.?"));
  }

  private Optional<Reason> sharedSubject(int conjunction) {
    int verb = edit.past(conjunction, -1, "(?!VB[DPZ]|MD).*");
    return when(
        edit.tagIs(verb, isSingular() ? "VBZ" : "VBP")
            && !edit.wordIs(verb, Syntax.BE)
            && !edit.wordIs(edit.at(), Syntax.BE)
            && !edit.tagIs(verb - 1, "W.*")
            && !edit.tagIs(edit.next(), "|[.,]")
            && edit.first(verb + 1, conjunction, i -> edit.tagIs(i, "VB.?|W.*")) < 0,
        "shared-subject",
        edit.written(verb));
  }

  private Optional<Reason> activity() {
    int opening =
        edit.last(0, edit.at(), i -> edit.tagIs(i, "[.:]") || edit.wordIs(i, "that|because|why"))
            + 1;
    int start = edit.past(opening, 1, "CC|RB|,");
    return when(
        isSingular()
            && start < edit.at()
            && edit.tagIs(start, "VBG")
            && !edit.wordIs(start, "according|regarding|concerning")
            && !Syntax.hasVerb(edit, start, edit.at()),
        "ing-subject",
        edit.form(start));
  }

  private Optional<Reason> nounPhrase(int noun) {
    int start = startOf(edit, noun);
    if (opensClause(edit, start) || edit.wordIs(start - 1, "why|sure|until|whether")) {
      return head(noun);
    }
    int earlier = start - 2;
    if (!edit.tagIs(earlier, "NN.*") || !opensClause(edit, startOf(edit, earlier))) {
      // "In my opinion computers are": the tags cannot show where the opening ends.
      boolean afterOpening =
          edit.tagIs(start - 1, "IN") && opensClause(edit, start - 1) && edit.tagIs(noun - 1, "NN");
      return afterOpening
              || (edit.wordIs(start - 1, "and") && isSingular() && !edit.tagIs(earlier, "NNP"))
          ? head(noun)
          : Optional.empty();
    }
    if (edit.wordIs(start - 1, "and")) {
      int first = startOf(edit, earlier);
      int opening = edit.wordIs(first, "today|yesterday|tomorrow") ? 1 : 0;
      return when(!isSingular(), "joined-subject", edit.text(first + opening, noun + 1));
    }
    if (!edit.wordIs(start - 1, "of|in|at|on|from|with|for|between|about")) {
      return Optional.empty();
    }
    // In "a lot of people", the first noun does not decide the number.
    return WordSet.QUANTITY.at(edit, earlier) && !agrees(earlier)
        ? head(noun).filter(_ -> !edit.wordIs(earlier, "part|kind|range|group"))
        : when(agrees(earlier) && !agrees(noun), "distant-subject", edit.form(earlier));
  }

  private Optional<Reason> head(int noun) {
    if (!agrees(noun)
        || edit.wordIs(noun, "today|online|media|data|states|nations|netherlands|philippines")) {
      return Optional.empty();
    }
    String number = isSingular() ? "singular-subject" : "plural-subject";
    boolean irregular = edit.wordIs(edit.at(), "is|are|was|were|has|have|do|does|'.*");
    return because(irregular ? number + "-irregular" : number, edit.form(noun));
  }

  private boolean agrees(int noun) {
    return edit.tagIs(noun, isSingular() ? "NNP?" : "NNP?S");
  }

  private boolean isSingular() {
    return edit.wordIs(edit.at(), ".*[^su]s");
  }
}
