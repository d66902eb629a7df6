package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import org.construe.inventory.english.Numbers;

/**
 * Why English has no preposition where a writer put one.
 *
 * @param noun the head of the phrase after the edit, or else its first word
 */
record EnglishNeedlessPrepositions(Evidence edit, int noun) {
  static final String AMOUNT = "most|many|some|all|several|few|both";

  Optional<Reason> reason() {
    int before = edit.at() - 1;
    int next = edit.next();
    boolean isTime = edit.wordIs(next, "next|last|this|every") && WordSet.PERIOD.at(edit, next + 1);
    int graded = edit.past(next, 1, "CD|NNS?");
    int spender = edit.past(before, -1, Syntax.NOUN_PHRASE + "|IN");
    boolean spends =
        Syntax.isFormOf(edit.form(spender), "spend") && Syntax.canBe(edit.form(next), "VBG");
    boolean isTransitive =
        WordSet.TAKES_NO_PREPOSITION.at(edit, before)
            && edit.tagIs(before, "VB.?")
            && edit.isWriters(before)
            && edit.wrongIs("about|at|for|in|into|of|on|to|with")
            && !(edit.wrongIs("of") && edit.tagIs(before, "VBG"))
            && !WordSet.PERIOD.at(edit, noun)
            && edit.tagIs(next, "NN.*|JJ.?|P?DT|PRP\\$?")
            && (!edit.tagIs(next, "JJ") || noun > next);
    return when(
            edit.wrongIs("to|in|at|on")
                && !edit.tagIs(next, "EX|JJ")
                && edit.wordIs(
                    next,
                    "home|there|here|abroad|outside|online|downtown|worldwide|overseas|(every|some|any)where"),
            "no-preposition-for-place",
            edit.form(next))
        .or(
            () ->
                when(
                    edit.wrongIs("in|on|at")
                        && (isTime || edit.wordIs(next, "yesterday|today|tomorrow|nowadays")),
                    "no-preposition-for-time",
                    edit.form(next)))
        .or(
            () ->
                when(
                    !edit.tagIs(next, "CD")
                        && edit.wordIs(
                            before,
                            "despite|regarding|concerning|without|beyond|through|near|inside|outside|behind|against|during|among|beside|towards?"),
                    "one-preposition",
                    edit.form(before)))
        .or(
            () ->
                when(
                    edit.wrongIs("of")
                        && edit.wordIs(before, AMOUNT)
                        && edit.tagIs(next, "NNS?|JJ"),
                    "no-of-after-amount",
                    edit.form(before)))
        .or(
            () ->
                when(
                    edit.wrongIs("of")
                        && edit.tagIs(before, "CD")
                        && !edit.wordIs(before, "one")
                        && edit.tagIs(next, "NNS|NNP|JJ"),
                    "no-of-after-number",
                    edit.text(edit.wordIs(before, Numbers.ROUND) ? before - 1 : before, edit.at())))
        .or(
            () ->
                when(
                    Syntax.isFormOf(edit.form(before), "go")
                        && Syntax.canBe(edit.form(next), "VBG"),
                    "go-with-activity",
                    edit.form(next)))
        .or(() -> when(spends, "no-preposition-after-spend", edit.form(next)))
        .or(
            () ->
                when(
                    edit.tagIs(next, "CD") && edit.tagIs(graded, "(JJ|RB)R"),
                    "no-preposition-for-difference",
                    edit.form(graded)))
        .or(
            () ->
                when(
                    edit.wrongIs("of")
                        && Syntax.canBe(edit.form(before), "VBG")
                        && edit.tagIs(before - 1, "|IN|TO|CC|VB.?")
                        && edit.tagIs(next, Syntax.NOUN_PHRASE),
                    "no-of-after-ing",
                    edit.form(before)))
        .or(() -> when(isTransitive, "no-preposition-after-verb", edit.form(before)));
  }
}
