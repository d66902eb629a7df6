package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.FINITE;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.construe.inventory.edits.ErrorType.Category;

/** Reasons for the order of English words. */
record EnglishOrder(Evidence edit, int first, int last) {
  static Optional<Reason> reason(Evidence edit) {
    if (edit.wrongIs("do|does|did") && edit.rightIs("")) {
      int opener = edit.at() - 1;
      return when(
          opener > 0
              && !edit.tagIs(opener - 1, "``|''")
              && edit.tagIs(opener, "W.*")
              && Syntax.isClause(edit, edit.next()),
          "no-do-in-statement",
          edit.form(opener));
    }
    if (!edit.is(Category.WO)) {
      return Optional.empty();
    }
    var order = new EnglishOrder(edit, edit.at(), edit.next() - 1);
    return order.article().or(order::adverb).or(order::subject).or(order::nounPhrase);
  }

  /** An article that is dropped in one place and added in another has not been moved. */
  private Optional<Reason> article() {
    UnaryOperator<String> bare =
        words -> Evidence.fold(words).replaceAll("\\b(an?|the)\\b", "").replace(" ", "");
    return when(
        last - first > 1 && bare.apply(edit.wrong()).equals(bare.apply(edit.right())),
        "any-replaced-other");
  }

  private Optional<Reason> adverb() {
    int verb = edit.past(last, 1, "RB");
    boolean afterHelper =
        (WordSet.FREQUENCY.at(edit, last)
                || (last == first + 1
                    && edit.wordIs(last, "\\w+ly")
                    && edit.tagIs(last + 1, "VB.?")))
            && (edit.tagIs(last - 1, "MD") || edit.wordIs(last - 1, Syntax.BE + "|" + Syntax.HAVE));
    boolean afterObject =
        edit.tagIs(first - 1, "VB.?")
            && edit.tagIs(first, Syntax.NOUN_PHRASE + "|PRP")
            && !edit.wordIs(first, "i|he|she|we|they")
            && edit.wordIs(last, "much|lot|well|\\w+ly")
            && !WordSet.FREQUENCY.at(edit, last);
    if (!afterHelper && (edit.wordIs(first, "only|just") || edit.wordIs(last, "only|just"))) {
      return Optional.empty(); // These stand by the words that they limit.
    }
    if (edit.wordIs(first, "not")
        && (edit.tagIs(first - 1, "MD") || edit.wordIs(first - 1, Syntax.HAVE))) {
      return because("not-after-helper", edit.form(first - 1));
    }
    boolean betweenHelpers =
        WordSet.FREQUENCY.at(edit, first) && edit.wordIs(first + 1, "be|been|have");
    if (betweenHelpers) {
      return when(
          edit.tagIs(first - 1, "MD") || edit.wordIs(first - 1, Syntax.HAVE),
          "adverb-after-helper",
          edit.form(first));
    }
    return when(afterHelper, "adverb-after-helper", edit.form(last))
        .or(
            () ->
                when(
                    WordSet.FREQUENCY.at(edit, first) && edit.tagIs(first + 1, "VB.?"),
                    "frequency-before-verb",
                    edit.form(first)))
        .or(
            () ->
                when(
                    WordSet.FREQUENCY.at(edit, last) && edit.tagIs(verb, "VB.?"),
                    "frequency-before-verb",
                    edit.form(last)))
        .or(
            () ->
                when(
                    edit.wordIs(last, "enough") && edit.tagIs(first, "JJ|RB"),
                    "enough-after-adjective"))
        .or(() -> when(afterObject, "object-after-verb", edit.form(first - 1)));
  }

  private Optional<Reason> subject() {
    boolean subjectFirst = edit.tagIs(first, "PRP|DT|NN.*|EX|PRP\\$") && edit.tagIs(last, FINITE);
    boolean verbFirst = edit.tagIs(first, FINITE) && edit.tagIs(last, "PRP|NN.*|EX");
    int asker = edit.last(0, first, i -> WordSet.ASKING.at(edit, i));
    int questionWord =
        edit.last(asker, first, i -> edit.tagIs(i, "W.*") || edit.wordIs(i, "if|whether"));
    return when(
            subjectFirst && asker >= 0 && questionWord >= 0,
            "indirect-question",
            edit.form(questionWord))
        .or(
            () ->
                when(
                    subjectFirst && first > 1 && edit.wordIs(first - 1, "what|how|why"),
                    "indirect-question",
                    edit.form(first - 1)))
        .or(() -> when(subjectFirst, "subject-before-verb", edit.form(last)))
        .or(
            () ->
                when(
                    verbFirst && edit.wordIs(edit.length() - 1, "\\?"),
                    "question-order",
                    edit.written(first)));
  }

  private Optional<Reason> nounPhrase() {
    if (edit.wordIs(first, "all|both|half") && edit.tagIs(last, "DT|PRP\\$") && last == first + 1) {
      return because("all-before-the", edit.form(first));
    }
    boolean endsInNoun = edit.tagIs(last, "NNS?");
    return when(
            endsInNoun
                && edit.past(first, 1, Syntax.MODIFIER + "|CC") == last
                && edit.tagIs(last - 1, "JJ.?")
                && Syntax.canBe(edit.form(last - 1), "JJ.?")
                && !edit.wordIs(last - 1, "only|long")
                && !edit.wordIs(
                    edit.past(first - 1, -1, "DT|PRP\\$"),
                    "(ma[kd]|keep|kept|find|found|want)\\w*"),
            "adjective-before-noun")
        .or(
            () ->
                when(
                    endsInNoun
                        && edit.tagIs(first, "NN.*")
                        && last == first + 1
                        && !edit.tagIs(first - 1, "W.*")
                        && !edit.tagIs(last + 1, "NN.*"),
                    "main-noun-last",
                    edit.form(last)));
  }
}
