package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.BE;

import java.util.Map;
import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.english.Lexicon;

/** Why an English verb has its tense and its auxiliaries, by the word that shows the time. */
record EnglishTenses(Evidence edit, EnglishTimes times) {

  static Optional<Reason> reason(Evidence edit) {
    if (!edit.is(Category.VERB_TENSE, Category.VERB, Category.VERB_FORM, Category.CONTR)) {
      return Optional.empty();
    }
    if (edit.wrong().equalsIgnoreCase(edit.right().replace("'", ""))) {
      return Optional.empty(); // "Were" for "we're" lacks only its apostrophe.
    }
    if (edit.wrongIs(BE) && edit.rightIs("do|does|did") && edit.wordIs(edit.next(), "not")) {
      return because("do-for-negative");
    }
    var tenses = new EnglishTenses(edit, new EnglishTimes(edit));
    return switch (edit.type().operation()) {
      case MISSING -> tenses.missing();
      case UNNECESSARY -> tenses.unnecessary();
      case REPLACED -> edit.is(Category.VERB) ? Optional.empty() : tenses.replaced();
    };
  }

  private Optional<Reason> missing() {
    int verb = edit.past(edit.next(), 1, "RB");
    String cue = edit.form(verb);
    if (edit.wordIs(edit.at(), BE + "|'s") && edit.added().length() == 1) {
      if (edit.tagIs(verb, "VB[DNP]?") && WordSet.NO_PASSIVE.has(cue)) {
        return Optional.empty();
      }
      if (edit.rightIs("been") && edit.tagIs(verb, "VBN")) {
        return because("any-missing-verb-tense"); // "Has reduced" was a whole verb too.
      }
      if (edit.tagIs(edit.at() - 1, "EX")) {
        return because("be-after-there");
      }
      return when(edit.tagIs(verb, "VBG") && edit.wordIs(verb, ".*ing"), "be-before-ing", cue)
          .or(() -> when(edit.tagIs(verb, "VBN") && !cue.equals("been"), "be-for-passive", cue))
          .or(() -> when(Syntax.isAdjective(edit, verb), "be-before-adjective", cue))
          .or(() -> when(!cue.equals("been") && !edit.wordIs(edit.at() - 1, "let"), "missing-be"));
    }
    if (edit.wordIs(edit.at(), "do|does|did")) {
      return when(edit.wordIs(edit.next(), "not"), "do-for-negative")
          .or(() -> when(edit.wordIs(edit.length() - 1, "\\?"), "do-for-question"));
    }
    if (edit.wordIs(edit.at(), "has|have|'ve") && Syntax.canBe(cue, "VBN") && !cue.equals("got")) {
      return times.perfect().or(() -> because("have-for-perfect", cue));
    }
    return when(
            edit.wordIs(edit.at(), "had")
                && Syntax.canBe(cue, "VBN")
                && !edit.wordIs(times.opener(), "if|wish"),
            "had-for-earlier",
            cue)
        .or(() -> when(edit.wordIs(edit.at(), "will|'ll"), "will-for-future", cue))
        .or(() -> when(edit.wordIs(edit.at(), "would|'d"), "would-for-imagined", cue));
  }

  private Optional<Reason> unnecessary() {
    int verb = edit.past(edit.next(), 1, "RB");
    String cue = edit.form(verb);
    if (edit.wrongIs("will|would|\\w+'ll")) {
      return times.timeClause();
    }
    if (edit.wrongIs("has|have|had|\\w+'ve") && Syntax.canBe(cue, "VBD")) {
      return times
          .pastTime()
          .or(
              () ->
                  when(
                      !edit.wrongIs("had")
                          && !edit.wordIs(times.opener(), "if")
                          && !edit.wordIs(verb + 1, "by"),
                      "no-have-for-past",
                      cue));
    }
    boolean isMain = edit.tagIs(verb, "VB[DPZ]?") && !edit.wordIs(verb, BE + "|has|have|do|does");
    return when(edit.wrongIs(BE + "|\\w+'(m|re)") && isMain, "no-be-before-verb", cue);
  }

  private Optional<Reason> replaced() {
    if (edit.wrongIs("(will|can|may|won't)(not|'t)?")
        && edit.rightIs("(would|could|might)(n't)?")) {
      // A modal follows another verb into the past only where that one reports it.
      return times.imagined().or(() -> times.pastNeighbour().filter(EnglishTenses::restsOnReport));
    }
    // "Well-built" has no tense, and nor has any other participle by itself.
    boolean describes =
        edit.tagIs(edit.at() - 1, "HYPH")
            || (edit.added().length() == 1
                && edit.tagIs(edit.at(), "VBN|JJ")
                && !edit.tagIs(Syntax.governor(edit), "PRP|NNP|W.*|CC"));
    if (edit.wrongIs("(do|does|did)(n't| not) \\w+ed")
        && edit.rightIs("(do|does|did)(n't| not) \\w+(?<!ed)")) {
      return because("base-after-do", edit.written(edit.at()));
    }
    return describes
        ? Optional.empty()
        : new EnglishVoice(edit)
            .reason()
            .or(() -> new Finiteness(edit).isSure() ? time() : because("any-replaced-verb-form"));
  }

  private Optional<Reason> time() {
    Optional<TenseAndAspect> was = TenseAndAspect.of(groupOf(edit.wrong()));
    Optional<TenseAndAspect> is =
        TenseAndAspect.of(groupOf(edit.right()))
            .or(
                () ->
                    Optional.of(TenseAndAspect.PAST)
                        .filter(_ -> edit.tagIs(edit.at(), "VBD") && edit.rightIs("\\w+")));
    if (was.isEmpty() || is.isEmpty() || was.equals(is) || !sharesVerb()) {
      return Optional.empty();
    }
    // After "if", a past form may be for what is imagined, and not for a finished time.
    boolean isOpen =
        (is.get().isPast() || was.get().isPast()) && edit.wordIs(times.opener(), "if|unless");
    boolean changesNumber =
        (edit.wrongIs("was") && edit.rightIs("are"))
            || (edit.wrongIs("were") && edit.rightIs("is"));
    boolean plans = edit.rightIs(".* going") && edit.wordIs(edit.next(), "to");
    if (changesNumber || plans) {
      return Optional.empty();
    }
    return cueFor(was.get(), is.get())
        .or(() -> is.get() == TenseAndAspect.PAST ? pastOrPresent() : Optional.empty())
        .or(
            () ->
                when(
                    isOpen
                        && was.get() == TenseAndAspect.PAST
                        && is.get() == TenseAndAspect.PRESENT
                        && !times.isAsked(times.opener()),
                    "present-after-if",
                    edit.form(times.opener())))
        .or(() -> isOpen ? because("any-replaced-verb-form") : contrast(was.get(), is.get()));
  }

  /** An auxiliary shows its tense only with the verb after it. */
  private String groupOf(String words) {
    int verb = edit.past(edit.next(), 1, "RB");
    boolean plans = edit.wordIs(verb, "going") && edit.tagIs(verb + 2, "VB");
    return edit.tagIs(verb, "VB[GN]")
            && !plans
            && !edit.wordIs(verb, "got")
            && !Syntax.canBe(words, "VBG")
            && Evidence.fold(words).matches(".*(" + BE + "|" + Syntax.HAVE + "|n't)")
        ? words + " " + edit.form(verb)
        : words;
  }

  /** "is" against "has" is a choice of auxiliary, and no choice of time. */
  private boolean sharesVerb() {
    return !(edit.wrongIs(BE) && edit.rightIs(Syntax.HAVE))
        && !(edit.wrongIs(Syntax.HAVE) && edit.rightIs(BE))
        && !(edit.wrongIs("do|does|did") && edit.rightIs(Syntax.HAVE + "|" + BE));
  }

  private Optional<Reason> cueFor(TenseAndAspect was, TenseAndAspect is) {
    return switch (is) {
      case PAST ->
          times
              .pastTime()
              .filter(_ -> was != TenseAndAspect.PAST_CONTINUOUS)
              .or(times::unrealIf)
              .or(() -> was == TenseAndAspect.PRESENT ? times.pastNeighbour() : Optional.empty());
      case PRESENT_PERFECT -> times.perfect();
      case FUTURE -> times.cueInClause("tomorrow|soon|future", "future-time");
      case CONDITIONAL -> times.imagined();
      case PRESENT -> present(was);
      case PRESENT_CONTINUOUS ->
          edit.wrongIs("will .*")
              ? times.timeClause()
              : times.cueInClause("now|moment|currently", "happening-now");
      case PAST_CONTINUOUS -> times.unrealIf();
      case PAST_PERFECT -> Optional.empty();
    };
  }

  private Optional<Reason> present(TenseAndAspect was) {
    if (was == TenseAndAspect.FUTURE) {
      return times.timeClause();
    }
    return when(
            was == TenseAndAspect.PRESENT_CONTINUOUS && WordSet.STATE.has(edit.right()),
            "state-verb")
        .or(() -> times.cueInClause(was.isPast() ? "nowadays" : "usually|sometimes", "habit"))
        .or(() -> was.isPast() ? Optional.empty() : times.every());
  }

  /** A plain verb after "she" is wrong in either tense, and nothing shows which was meant. */
  private Optional<Reason> pastOrPresent() {
    int subject = Syntax.governor(edit);
    String verb = Evidence.fold(edit.wrong());
    boolean isSingular =
        edit.wordIs(subject, "he|she")
            || (edit.wordIs(subject, "it") && Syntax.opensClause(edit, subject))
            || (edit.tagIs(subject, "NNP?")
                && Syntax.opensClause(edit, Syntax.startOf(edit, subject)));
    return Lexicon.shared().forms(verb, "VBZ").stream()
        .filter(_ -> isSingular && !verb.equals("be") && edit.isWriters(subject))
        .findFirst()
        .map(
            present ->
                new Reason(
                    "past-or-present",
                    Map.of("cue", edit.form(subject), "added", present),
                    Map.of()));
  }

  private Optional<Reason> contrast(TenseAndAspect was, TenseAndAspect is) {
    return Optional.of(
        new Reason(
            "tense",
            Map.of("wrong", groupOf(edit.wrong()), "right", groupOf(edit.right())),
            Map.of("wrongUse", was.term(), "rightUse", is.term())));
  }

  private static boolean restsOnReport(Reason reason) {
    String verb = reason.words().getOrDefault("cue", "");
    return WordSet.SPEAKING.has(verb) || WordSet.ASKING.has(verb);
  }
}
