package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.inventory.edits.ErrorType.Operation;

/** Finds the word of an English sentence that shows the time of the edit's verb. */
record EnglishTimes(Evidence edit) {
  private static final String SAME_CLAUSE = "(?!VB[DPZ]|MD|W|CC).*";
  private static final int LONGEST_CONDITION = 16;

  Optional<Reason> every() {
    return clause()
        .filter(i -> edit.wordIs(i, "every") && WordSet.PERIOD.at(edit, i + 1))
        .boxed()
        .findFirst()
        .flatMap(i -> because("habit", edit.text(i, i + 2)));
  }

  Optional<Reason> pastTime() {
    for (int i : clause().toArray()) {
      if (edit.wordIs(i - 1, "since|the|than|from|of")) {
        continue;
      }
      if (edit.wordIs(i, "yesterday|ago")) {
        return because("past-time", edit.form(i));
      }
      boolean isPeriod = WordSet.PERIOD.at(edit, i + 1) || WordSet.CALENDAR_DAY.at(edit, i + 1);
      if ((edit.wordIs(i, "last") && isPeriod)
          || (edit.wordIs(i, "in") && edit.wordIs(i + 1, Syntax.YEAR))) {
        return because("past-time", edit.text(i, i + 2));
      }
    }
    return Optional.empty();
  }

  Optional<Reason> perfect() {
    for (int i : clause().toArray()) {
      int end = edit.past(i + 1, 1, Syntax.NOUN_PHRASE);
      if (edit.wordIs(i, "since")) {
        return sinceWhen(i, end);
      }
      if (edit.wordIs(i, "for") && WordSet.PERIOD.at(edit, end - 1)) {
        return because("perfect-with-for", edit.text(i, end));
      }
    }
    return cueInClause("already|yet|ever|never|just|recently|lately", "perfect-up-to-now");
  }

  /** Before a clause that is not in the past, "since" may mean "because". */
  private Optional<Reason> sinceWhen(int since, int end) {
    int verb = edit.past(end, 1, "PRP");
    return edit.tagIs(verb, Syntax.FINITE) && (verb > end || !edit.tagIs(end - 1, "CD"))
        ? when(edit.tagIs(verb, "VBD"), "perfect-with-since", edit.text(since, verb + 1) + " …")
        : because(
            "perfect-with-since",
            edit.text(since, edit.wordIs(since + 1, Syntax.YEAR) ? since + 2 : end));
  }

  /** The nearest other verb with a tense, if that is the past. */
  Optional<Reason> pastNeighbour() {
    int before = edit.past(edit.at() - 1, -1, "(?!VB[DPZ]).*");
    int verb = before >= 0 ? before : edit.past(edit.next(), 1, "(?!VB[DPZ]).*");
    return when(
        edit.tagIs(verb, "VBD")
            && Syntax.canBe(edit.form(verb), "VBD")
            && edit.isWriters(verb)
            && edit.at() > 0,
        "past-like-neighbour",
        edit.written(verb));
  }

  Optional<Reason> imagined() {
    // A later "if" is this verb's only while no other clause has begun.
    int other = edit.first(edit.next(), edit.length(), i -> edit.wordIs(i, "but|so|,"));
    int condition =
        edit.first(
            Syntax.afterLastStop(edit, edit.at()),
            other < 0 ? edit.length() : other + 2,
            i -> edit.wordIs(i, "if"));
    int verb = edit.past(condition, 1, "(?!VB|MD).*");
    return when(
        condition >= 0
            && Math.abs(condition - edit.at()) <= LONGEST_CONDITION
            && verb != edit.at()
            && edit.tagIs(verb, "VBD"),
        "would-after-if",
        edit.text(condition, verb + 1));
  }

  Optional<Reason> unrealIf() {
    boolean hasWould = edit.first(0, edit.length(), i -> edit.wordIs(i, "would|'d")) >= 0;
    int opener = opener();
    return when(
        edit.wordIs(opener, "wish") || (edit.wordIs(opener, "if") && hasWould && !isAsked(opener)),
        "past-after-if",
        edit.form(opener));
  }

  Optional<Reason> timeClause() {
    int opener = opener();
    return when(
        edit.wordIs(opener, "if|when|unless|until|before|after|once") && !isAsked(opener),
        "no-will-after-when",
        edit.form(opener));
  }

  /** Whether "if" or "when" reports a question, as in "asked the guide if". */
  boolean isAsked(int opener) {
    return WordSet.ASKING.at(edit, opener - 1)
        || Syntax.isFormOf(
            edit.form(edit.past(opener - 1, -1, Syntax.NOUN_PHRASE + "|PRP")), "ask");
  }

  /** The word before the subject of the edit's verb. */
  int opener() {
    int word = edit.past(Syntax.governor(edit), -1, Syntax.NOUN_PHRASE + "|PRP|EX");
    // The subject may hold a phrase: "if everyone in the city".
    return edit.wordIs(word, "in|of|on|at|from")
        ? edit.past(word - 1, -1, Syntax.NOUN_PHRASE)
        : word;
  }

  Optional<Reason> cueInClause(String words, String name) {
    return clause()
        .filter(i -> edit.wordIs(i, words))
        .boxed()
        .findFirst()
        .flatMap(i -> because(name, edit.form(i)));
  }

  /** A time counts only if no other verb stands between it and this one. */
  private IntStream clause() {
    int start = edit.past(edit.at() - 1, -1, SAME_CLAUSE);
    int verb = edit.past(edit.next(), 1, "RB");
    int rest = edit.is(Operation.REPLACED) ? edit.next() : verb + 1;
    return IntStream.range(
        start < 0 ? 0 : Syntax.governor(edit) + 1, edit.past(rest, 1, SAME_CLAUSE));
  }
}
