package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.BE;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.HiddenVerbs;
import org.construe.inventory.english.Lexicon;

/** Why an English verb has its tense and its auxiliaries, by the word that shows the time. */
record EnglishTenses(Evidence edit) {
  private static final String SAME_CLAUSE = "(?!VB[DPZ]|MD|W|CC).*";
  private static final int LONGEST_CONDITION = 16;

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
    var tenses = new EnglishTenses(edit);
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
      return perfect().or(() -> because("have-for-perfect", cue));
    }
    return when(
            edit.wordIs(edit.at(), "had")
                && Syntax.canBe(cue, "VBN")
                && !edit.wordIs(opener(), "if|wish"),
            "had-for-earlier",
            cue)
        .or(() -> when(edit.wordIs(edit.at(), "will|'ll"), "will-for-future", cue))
        .or(() -> when(edit.wordIs(edit.at(), "would|'d"), "would-for-imagined", cue));
  }

  private Optional<Reason> unnecessary() {
    int verb = edit.past(edit.next(), 1, "RB");
    String cue = edit.form(verb);
    if (edit.wrongIs("will|would|\\w+'ll")) {
      return timeClause();
    }
    if (edit.wrongIs("has|have|had|\\w+'ve") && Syntax.canBe(cue, "VBD")) {
      return pastTime()
          .or(
              () ->
                  when(
                      !edit.wrongIs("had")
                          && !edit.wordIs(opener(), "if")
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
      return imagined().or(() -> pastNeighbour().filter(EnglishTenses::restsOnReport));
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
            .or(() -> hasTense() ? time() : because("any-replaced-verb-form"));
  }

  /** A plain verb after a helper, or a participle, only looks like a present or a past. */
  private boolean hasTense() {
    int at = edit.at();
    int subject = Syntax.governor(edit);
    int causer = edit.past(subject, -1, Syntax.NOUN_PHRASE + "|PRP");
    int earlier = edit.past(subject, -1, "(?!VB[DPZ]|MD).*");
    int partner = edit.past(subject, -1, "(?!VB).*");
    boolean isPlain = edit.added().length() == 1 && Syntax.canBe(edit.form(at), "VB");
    boolean isGoverned =
        new HiddenVerbs(edit.target().words()).helperOf(at) >= 0
            || (causer < subject
                && edit.wordIs(
                    causer,
                    "will|can|do|does|did|help(s|ed|ing)?|ma[kd]es?|lets?|saw|seen|watched|heard"))
            || (edit.tagIs(subject, "CC")
                && (edit.tagIs(earlier, "MD")
                    || edit.tagIs(partner, "VB")
                    || edit.tagIs(partner - 1, "MD|TO")
                    || edit.last(
                            earlier, subject, i -> edit.tagIs(i, "TO") && edit.tagIs(i + 1, "VB"))
                        >= 0));
    boolean mayDescribe =
        edit.added().length() == 1
            && Syntax.canBe(edit.form(at), "VBN")
            && (edit.wordIs(edit.past(edit.next(), 1, "RP"), "by")
                || edit.rightIs("based")
                || edit.wordIs(at - 1, "more|less")
                || (causer < subject
                    && edit.wordIs(causer, Syntax.HAVE + "|gets?|got|ma[kd]es?|leaves?|keeps?"))
                || (edit.tagIs(subject, ",|IN|DT|CC") && edit.tagIs(edit.next(), "NNS?")));
    return !edit.tagIs(subject, "MD|TO") && !(isPlain && isGoverned) && !mayDescribe;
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
        (is.get().isPast() || was.get().isPast()) && edit.wordIs(opener(), "if|unless");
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
                        && !isAsked(opener()),
                    "present-after-if",
                    edit.form(opener())))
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
          pastTime()
              .filter(_ -> was != TenseAndAspect.PAST_CONTINUOUS)
              .or(this::unrealIf)
              .or(() -> was == TenseAndAspect.PRESENT ? pastNeighbour() : Optional.empty());
      case PRESENT_PERFECT -> perfect();
      case FUTURE -> cueInClause("tomorrow|soon|future", "future-time");
      case CONDITIONAL -> imagined();
      case PRESENT -> present(was);
      case PRESENT_CONTINUOUS ->
          edit.wrongIs("will .*")
              ? timeClause()
              : cueInClause("now|moment|currently", "happening-now");
      case PAST_CONTINUOUS -> unrealIf();
      case PAST_PERFECT -> Optional.empty();
    };
  }

  private Optional<Reason> present(TenseAndAspect was) {
    if (was == TenseAndAspect.FUTURE) {
      return timeClause();
    }
    return when(
            was == TenseAndAspect.PRESENT_CONTINUOUS && WordSet.STATE.has(edit.right()),
            "state-verb")
        .or(() -> cueInClause(was.isPast() ? "nowadays" : "usually|nowadays|sometimes", "habit"))
        .or(() -> was.isPast() ? Optional.empty() : every());
  }

  private Optional<Reason> every() {
    return clause()
        .filter(i -> edit.wordIs(i, "every") && WordSet.PERIOD.at(edit, i + 1))
        .boxed()
        .findFirst()
        .flatMap(i -> because("habit", edit.text(i, i + 2)));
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

  private Optional<Reason> pastTime() {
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

  private Optional<Reason> perfect() {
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

  private static boolean restsOnReport(Reason reason) {
    String verb = reason.words().getOrDefault("cue", "");
    return WordSet.SPEAKING.has(verb) || WordSet.ASKING.has(verb);
  }

  /** The nearest other verb with a tense, if that is the past. */
  private Optional<Reason> pastNeighbour() {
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

  private Optional<Reason> imagined() {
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

  private Optional<Reason> unrealIf() {
    boolean hasWould = edit.first(0, edit.length(), i -> edit.wordIs(i, "would|'d")) >= 0;
    int opener = opener();
    return when(
        edit.wordIs(opener, "wish") || (edit.wordIs(opener, "if") && hasWould && !isAsked(opener)),
        "past-after-if",
        edit.form(opener));
  }

  private Optional<Reason> timeClause() {
    int opener = opener();
    return when(
        edit.wordIs(opener, "if|when|unless|until|before|after|once") && !isAsked(opener),
        "no-will-after-when",
        edit.form(opener));
  }

  /** Whether "if" or "when" reports a question, as in "asked the guide if". */
  private boolean isAsked(int opener) {
    return WordSet.ASKING.at(edit, opener - 1)
        || Syntax.isFormOf(
            edit.form(edit.past(opener - 1, -1, Syntax.NOUN_PHRASE + "|PRP")), "ask");
  }

  /** The word before the subject of the edit's verb. */
  private int opener() {
    int word = edit.past(Syntax.governor(edit), -1, Syntax.NOUN_PHRASE + "|PRP|EX");
    // The subject may hold a phrase: "if everyone in the city".
    return edit.wordIs(word, "in|of|on|at|from")
        ? edit.past(word - 1, -1, Syntax.NOUN_PHRASE)
        : word;
  }

  private Optional<Reason> cueInClause(String words, String name) {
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
