package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.Lexicon;

/** Reasons for the form and tense of an English verb. */
final class EnglishVerbs {
  private static final String BE = "am|is|are|was|were|be|been|being|'m|'re";
  private static final String PERIOD =
      "night|week(end)?|month|year|summer|winter|spring|autumn|(mon|tues|wednes|thurs|fri|satur|sun)day";
  private static final Set<String> TAKE_ING =
      Set.of(
          "avoid",
          "consider",
          "dislike",
          "enjoy",
          "finish",
          "imagine",
          "keep",
          "mind",
          "miss",
          "practice",
          "practise",
          "recommend",
          "risk",
          "suggest");
  private static final Set<String> TAKE_TO =
      Set.of(
          "afford", "agree", "choose", "decide", "expect", "forget", "hope", "learn", "manage",
          "need", "offer", "plan", "promise", "refuse", "seem", "try", "want", "wish");

  private EnglishVerbs() {}

  static Optional<Reason> reason(Change change) {
    if (!change.is(
        Category.VERB,
        Category.VERB_FORM,
        Category.VERB_INFL,
        Category.VERB_SVA,
        Category.VERB_TENSE)) {
      return Optional.empty();
    }
    int governor = change.past(change.at() - 1, -1, "RB");
    if (change.is(Operation.UNNECESSARY)) {
      return unnecessary(change, governor);
    }
    if (change.is(Operation.MISSING)) {
      return when(
          change.rightIs("to") && TAKE_TO.contains(verbAt(change, governor)),
          "to-after-verb",
          change.form(governor));
    }
    if (change.is(Category.VERB) || change.added().length() != 1) {
      return Optional.empty();
    }
    return governed(change, governor).or(() -> irregular(change)).or(() -> pastTime(change));
  }

  private static Optional<Reason> unnecessary(Change change, int governor) {
    if (change.wrongIs("to")) {
      return when(change.tagIs(governor, "MD"), "no-to-after-modal", change.written(governor));
    }
    int verb = change.past(change.next(), 1, "RB");
    boolean isFinite =
        change.tagIs(verb, "VB[PZ]") && !change.wordIs(verb, BE + "|has|have|do|does");
    return when(change.wrongIs(BE) && isFinite, "no-be-before-verb", change.form(verb));
  }

  /** The word before a verb settles its form. In a question, the subject comes between them. */
  private static Optional<Reason> governed(Change change, int previous) {
    boolean inverted =
        change.wordIs(previous, "i|you|he|she|it|we|they")
            && change.tagIs(change.past(previous - 1, -1, "MD|VB[DPZ]|RB"), "|W.*|,");
    int governor = inverted ? change.past(previous - 1, -1, "RB") : previous;
    String cue = change.written(governor);
    String lemma = verbAt(change, change.at());
    if (!change.is(Category.VERB_INFL) && !wasFormOf(change, lemma)) {
      return Optional.empty();
    }
    if (change.wordIs(change.at(), Pattern.quote(lemma)) && !change.tagIs(change.at(), "VB[DN]")) {
      return when(change.tagIs(governor, "MD"), "base-after-modal", cue)
          .or(() -> when(change.wordIs(governor, "do|does|did"), "base-after-do", cue))
          .or(() -> when(change.wordIs(governor, "to"), "base-after-to", cue));
    }
    if (change.is(Category.VERB_INFL)) {
      return Optional.empty();
    }
    if (change.tagIs(change.at(), "VBG|NN") && change.rightIs(".*ing")) {
      boolean afterPreposition =
          change.wordIs(governor, "about|after|at|before|by|for|from|in|of|on|to|with|without");
      return when(afterPreposition, "ing-after-preposition", cue)
          .or(() -> when(TAKE_ING.contains(verbAt(change, governor)), "ing-after-verb", cue))
          .or(() -> when(change.wordIs(governor, BE), "ing-after-be", cue));
    }
    if (Lexicon.shared().tags(change.form(change.at())).contains("VBN")) {
      return when(change.wordIs(governor, "have|has|had|having|'ve"), "participle-after-have", cue)
          .or(() -> when(change.wordIs(governor, BE), "participle-after-be", cue));
    }
    return Optional.empty();
  }

  /** Whether the writer had this very verb, alone or after "to". */
  private static boolean wasFormOf(Change change, String lemma) {
    String verb = Change.fold(change.wrong()).replaceFirst("^to ", "");
    return Lexicon.shared().lemmas(verb).contains(lemma);
  }

  private static Optional<Reason> irregular(Change change) {
    return when(
        change.is(Category.VERB_INFL)
            && change.wrongIs(".*ed")
            && !change.rightIs(".*ed")
            && Lexicon.shared().tags(change.right()).stream()
                .anyMatch(tag -> tag.matches("VB[DN]")),
        "irregular-verb",
        verbAt(change, change.at()));
  }

  /** A time counts only if no other verb stands between it and this one. */
  private static Optional<Reason> pastTime(Change change) {
    if (!change.is(Category.VERB_TENSE) || !change.tagIs(change.at(), "VBD")) {
      return Optional.empty();
    }
    String sameClause = "(?!VB|MD|W|CC).*";
    int end = change.past(change.next(), 1, sameClause);
    int start = change.past(change.at() - 1, -1, sameClause);
    for (int i = start < 0 ? 0 : change.next(); i < end; i++) {
      boolean isStartOfPeriod = change.wordIs(i - 1, "since|the|than|from|of");
      if (change.wordIs(i, "yesterday|ago") && !isStartOfPeriod) {
        return because("past-time", change.form(i));
      }
      if (change.wordIs(i, "last") && change.wordIs(i + 1, PERIOD) && !isStartOfPeriod) {
        return because("past-time", change.text(i, i + 2));
      }
    }
    return Optional.empty();
  }

  /** The lemma of the verb at an index, or an empty string if there is none. */
  private static String verbAt(Change change, int index) {
    Lexicon lexicon = Lexicon.shared();
    if (change.tagIs(index, "VB.?")) {
      return lexicon.lemma(change.target().words().get(index));
    }
    // The tagger often takes a gerund for a noun.
    return lexicon.readings(change.form(index)).stream()
        .filter(reading -> reading.tag().equals("VBG"))
        .map(Lexicon.Reading::lemma)
        .findFirst()
        .orElse("");
  }
}
