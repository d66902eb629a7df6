package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;

import java.util.Map;
import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;

/** Reasons for English set phrases, negatives and conjunctions. */
record EnglishPhrasing(Evidence edit) {
  private static final Map<String, WordSet> OBJECTS =
      Map.of(
          "make",
          WordSet.MAKE_OBJECT,
          "do",
          WordSet.DO_OBJECT,
          "take",
          WordSet.TAKE_OBJECT,
          "have",
          WordSet.HAVE_OBJECT,
          "commit",
          WordSet.COMMIT_OBJECT,
          "pay",
          WordSet.PAY_OBJECT,
          "play",
          WordSet.PLAY_OBJECT,
          "solve",
          WordSet.SOLVE_OBJECT);

  /** The forms of speech and of text messages, and what essays have for them. */
  private static final Map<String, String> IN_FULL =
      Map.of(
          "'?(cause|cos|coz|cuz)|bc", "because",
          "'?til|'till", "until",
          "'?bout", "about",
          "'?em", "them",
          "gonna|wanna|gotta", ".+ to|going|want|got",
          "kinda|sorta", ".+ of",
          "(u|ur)\\.?", "your?\\.?",
          "thru|tho", "thr?ough",
          "pl[sz]", "please");

  static Optional<Reason> reason(Evidence edit) {
    var phrasing = new EnglishPhrasing(edit);
    return when(edit.dropsRepeat() && !edit.wrongIs("had|that"), "repeated-word")
        .or(phrasing::spoken)
        .or(phrasing::filler)
        .or(phrasing::haveAsHeard)
        .or(phrasing::usedTo)
        .or(phrasing::wouldLike)
        .or(phrasing::beBeforePlainVerb)
        .or(phrasing::negatives)
        .or(phrasing::conjunctions)
        .or(phrasing::verbs);
  }

  /** Where no rule is known, all that can be said is which word fits, and beside what. */
  static Optional<Reason> choice(Evidence edit) {
    if (edit.removed().length() != 1 || edit.added().length() != 1) {
      // "That" is typed as a determiner even where it stands alone.
      boolean isNoInfinitive =
          edit.rightIs("to") && edit.is(Category.VERB_FORM) && !edit.tagIs(edit.next(), "VB|RB");
      return when(
          edit.is(Operation.MISSING)
              && (edit.rightIs("that|this|which|'") || isNoInfinitive)
              && !edit.is(Category.NOUN_POSS),
          "any-missing-other");
    }
    int object = Syntax.objectFrom(edit, edit.next());
    boolean isOther = edit.is(Category.OTHER) && edit.rightIs(".*\\w.*") && edit.wrongIs(".*\\w.*");
    // These are typed as prepositions, which a learner would not call them.
    boolean joinsClause =
        edit.rightIs("so|if|that|because|while|although|whether|than")
            || (edit.rightIs("to") && Syntax.canBe(edit.form(edit.next()), "VB"));
    // "Rich" for "reach" is no poorer verb, but no verb at all.
    boolean wasNoVerb = edit.is(Category.VERB) && !Syntax.canBe(edit.wrong(), "VB.?|MD");
    return when(wasNoVerb, "any-other-word")
        .or(
            () ->
                when(
                    edit.is(Category.VERB)
                        && object >= 0
                        && !WordSet.PERIOD.at(edit, object)
                        && !WordSet.QUANTITY.at(edit, object)
                        && !WordSet.PERSON.at(edit, object)
                        && !edit.rightIs(Syntax.BE)
                        && !edit.wrongIs(Syntax.BE),
                    "any-verb-with",
                    edit.form(object)))
        .or(() -> when(isOther || joinsClause, "any-other-word"));
  }

  private Optional<Reason> spoken() {
    return when(
        IN_FULL.entrySet().stream()
            .anyMatch(word -> edit.wrongIs(word.getKey()) && edit.rightIs(word.getValue())),
        "spoken-form");
  }

  /** Before an adjective, "feel like" and "look like" are no fillers but other slips. */
  private Optional<Reason> filler() {
    boolean compares =
        edit.wordIs(
            edit.at() - 1, "(feel|felt|look|seem|sound|tast|smell)\\w*|as|example|would|'d");
    return when(
        edit.wrongIs("like")
            && edit.rightIs("")
            && edit.tagIs(edit.at() - 1, "VB.?")
            && !compares
            && !edit.wordIs(edit.at() - 1, Syntax.BE + "|'s"),
        "filler");
  }

  private Optional<Reason> haveAsHeard() {
    int modal = Syntax.governor(edit);
    return when(
        edit.wrongIs("of") && edit.rightIs("have") && edit.tagIs(modal, "MD"),
        "have-not-of",
        edit.written(modal));
  }

  private Optional<Reason> wouldLike() {
    int verb = edit.past(edit.next(), 1, "RB");
    return when(
        edit.wrongIs("(will)?")
            && edit.rightIs("would")
            && edit.wordIs(verb, "like|love|prefer")
            && edit.first(0, edit.at(), i -> edit.tagIs(i, "VBD")) < 0
            && edit.first(0, edit.at(), i -> edit.wordIs(i, "if")) < 0,
        "would-like",
        edit.form(verb));
  }

  private Optional<Reason> usedTo() {
    return when(
        edit.wrongIs("uses?")
            && edit.rightIs("used")
            && edit.wordIs(edit.next(), "to")
            && !edit.wordIs(
                Syntax.governor(edit), Syntax.BE + "|" + Syntax.HAVE + "|gets?|got|getting"),
        "used-to");
  }

  /** "was rise" for "rose": "be" was given the tense that the verb should have had. */
  private Optional<Reason> beBeforePlainVerb() {
    if (edit.wrongIs("i'?m") && edit.rightIs("i") && edit.tagIs(edit.next(), "VB[DP]?")) {
      return when(!edit.wordIs(edit.next(), "do|did"), "no-be-before-verb", edit.form(edit.next()));
    }
    String verb = edit.wrong().replaceFirst(".* ", "");
    return when(
        edit.wrongIs("(am|is|are|was|were) \\w+")
            && !Syntax.canBe(verb, "VBN")
            && edit.added().length() == 1
            && edit.tagIs(edit.at(), "VB[DZ]")
            && Syntax.isFormOf(edit.right(), verb),
        "no-be-before-verb",
        edit.right());
  }

  private Optional<Reason> negatives() {
    boolean undoes =
        edit.wrongIs("no|not|nothing|nobody|no one|nowhere|none|never|neither")
            && edit.rightIs("(any\\w*|ever|either)?");
    int start = Syntax.afterLastMark(edit, edit.at());
    int other = edit.last(start, edit.at(), i -> WordSet.NEGATIVE.at(edit, i));
    return when(undoes && other >= 0, "two-negatives", edit.written(other))
        .or(
            () ->
                when(
                    edit.wrongIs("some\\w*") && edit.rightIs("any\\w*") && other >= 0,
                    "negative-takes-any",
                    edit.written(other)));
  }

  private Optional<Reason> conjunctions() {
    if (edit.is(Operation.UNNECESSARY) && edit.wrongIs("(, )?(but|so)")) {
      String partner = edit.wrongIs(".*but") ? "although|though|while|despite" : "because|since|as";
      int opener =
          edit.first(0, edit.at(), i -> edit.wordIs(i, partner) && Syntax.opensClause(edit, i));
      return when(
          opener >= 0 && Syntax.isClause(edit, edit.next()), "one-conjunction", edit.form(opener));
    }
    if (edit.is(Operation.UNNECESSARY)
        && edit.wrongIs("that|of")
        && Syntax.isClause(edit, edit.next())) {
      String before = edit.form(edit.at() - 1);
      return when(
              edit.wrongIs("that") && before.matches("(?i)since|because|although|if|when|while"),
              "one-conjunction",
              before)
          .or(
              () ->
                  when(
                      edit.wrongIs("of") && before.equalsIgnoreCase("because"),
                      "because-before-clause"));
    }
    if (!edit.rightIs("(, )?and") || !edit.wrongIs(",?")) {
      return Optional.empty();
    }
    int next = edit.next();
    boolean areAlike =
        edit.wrongIs(",")
            || edit.tag(edit.at() - 1).equals(edit.tag(next))
            || edit.tagIs(next, "VB.?");
    return when(
            Syntax.isClause(edit, next)
                && Syntax.hasVerb(edit, 0, edit.at())
                && !(edit.tagIs(edit.at() - 1, "NN.*") && edit.tagIs(next, "NN.*")),
            "and-between-clauses")
        .or(() -> when(areAlike, "and-before-last"));
  }

  private Optional<Reason> verbs() {
    if (!edit.is(Category.VERB, Category.VERB_TENSE) || !edit.is(Operation.REPLACED)) {
      return Optional.empty();
    }
    int next = edit.next();
    if (edit.wrongIs("(\\w+')?(" + Syntax.HAVE + "|ve)")
        && edit.wordIs(edit.at(), Syntax.BE + "|'s")) {
      boolean isAge = edit.tagIs(next, "CD") && edit.wordIs(next + 1, "years?|[,.]|and|");
      return when(isAge, "age-with-be")
          .or(
              () ->
                  when(
                      edit.wordIs(next, "cold|hot|hungry|thirsty|afraid|right|lucky"),
                      "state-with-be",
                      edit.form(next)));
    }
    int noun = Syntax.objectFrom(edit, edit.wordIs(next + 2, "of") ? next + 3 : next);
    boolean collocates =
        OBJECTS.entrySet().stream()
            .anyMatch(
                verb ->
                    Syntax.isFormOf(edit.right(), verb.getKey())
                        && !Syntax.isFormOf(edit.wrong(), verb.getKey())
                        && verb.getValue().at(edit, noun));
    return when(collocates && edit.removed().length() == 1, "verb-for-noun", edit.form(noun));
  }
}
