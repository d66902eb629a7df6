package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.FINITE;
import static org.construe.engine.explain.Syntax.SUBJECT_PRONOUN;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Reasons for English subjects, objects and relative pronouns. */
record EnglishPronouns(Evidence edit) {
  private static final String OBJECT = "me|you|him|her|it|us|them";
  private static final String REFLEXIVE = "\\w+sel(f|ves)";

  static Optional<Reason> reason(Evidence edit) {
    var pronouns = new EnglishPronouns(edit);
    return switch (edit.type().operation()) {
      case MISSING -> pronouns.missing();
      case UNNECESSARY -> pronouns.unnecessary();
      case REPLACED -> pronouns.relative().or(pronouns::personal);
    };
  }

  private Optional<Reason> missing() {
    int before = edit.at() - 1;
    int verb = edit.past(edit.next(), 1, "RB");
    boolean beforeVerb = edit.tagIs(verb, FINITE);
    if (edit.rightIs("who|which|that") && edit.tagIs(before, "NN.*") && beforeVerb) {
      return because("missing-relative", edit.form(before));
    }
    return when(edit.rightIs("there") && edit.wordIs(verb, Syntax.BE), "there-for-existence")
        .or(
            () ->
                when(
                    edit.rightIs(SUBJECT_PRONOUN)
                        && beforeVerb
                        && !sharesSubject()
                        && !edit.wordIs(before, "about|against|at|by|from|in|of|on|to|with(out)?"),
                    "missing-subject",
                    edit.written(verb)))
        .or(
            () ->
                when(
                    edit.rightIs(OBJECT + "|" + REFLEXIVE)
                        && edit.tagIs(before, "VB.?|IN")
                        && (isReceiver(before)
                            || edit.tagIs(before, "IN")
                            || WordSet.NEEDS_OBJECT.at(edit, before)),
                    isReceiver(before) ? "missing-receiver" : "missing-object",
                    edit.form(before)));
  }

  private boolean isReceiver(int verb) {
    return WordSet.TAKES_TWO_OBJECTS.at(edit, verb)
        && !edit.rightIs("it")
        && edit.tagIs(edit.next(), Syntax.NOUN_PHRASE);
  }

  /** After "and" or "but", a verb may go without a subject that came before. */
  private boolean sharesSubject() {
    IntPredicate isSubject =
        i ->
            edit.form(i).equalsIgnoreCase(edit.right())
                || (edit.rightIs("they") && edit.tagIs(i, "NNS"));
    return edit.wordIs(edit.at() - 1, "and|but") && edit.first(0, edit.at(), isSubject) >= 0;
  }

  private Optional<Reason> unnecessary() {
    int before = edit.past(edit.at() - 1, -1, ",");
    int verb = edit.past(edit.next(), 1, "RB");
    if (edit.wrongIs("he|she|it|they|we") && edit.tagIs(verb, FINITE)) {
      return when(
          edit.tagIs(before, "NN.*|WP|WDT")
              && (!edit.tagIs(before, "NN.*")
                  || !Syntax.hasVerb(edit, Syntax.afterLastMark(edit, before), before)
                  || Syntax.opensClause(edit, Syntax.startOf(edit, before))),
          "doubled-subject",
          edit.written(verb));
    }
    if (edit.wrongIs(REFLEXIVE)) {
      return when(WordSet.NO_REFLEXIVE.at(edit, before), "no-reflexive", edit.form(before));
    }
    int relative = edit.past(before, -1, "VB.?|MD|RB|TO|IN|PRP");
    int that = edit.first(relative, before, i -> edit.wordIs(i, "that|which|who|whom"));
    return when(
        edit.wrongIs(OBJECT)
            && that > 0
            && edit.tagIs(that - 1, "NN.*")
            && edit.tagIs(that + 1, "PRP"),
        "doubled-object",
        edit.form(that));
  }

  private Optional<Reason> relative() {
    if (edit.wrongIs("the") && edit.rightIs("who|which|that")) {
      int before = edit.at() - 1;
      boolean describes = edit.tagIs(edit.at(), "WDT|WP") && edit.tagIs(before, "NN.*");
      return when(describes, "relative-not-article", edit.form(before));
    }
    if (!edit.wrongIs("who|which|that|what|where")) {
      return Optional.empty();
    }
    int noun = edit.past(edit.at() - 1, -1, ",");
    String cue = edit.form(noun);
    boolean afterNoun = edit.tagIs(noun, "NN.*");
    boolean afterComma = noun < edit.at() - 1;
    return when(
            edit.rightIs("who") && (WordSet.PERSON.has(cue) || edit.tagIs(noun, "NNP")),
            "who-for-people",
            cue)
        .or(
            () ->
                when(
                    edit.wrongIs("that|what") && edit.rightIs("which") && afterComma,
                    "which-after-comma"))
        .or(
            () ->
                when(
                    edit.wrongIs("who")
                        && edit.rightIs("which|that")
                        && afterNoun
                        && !WordSet.PERSON.has(cue),
                    "which-for-things",
                    cue))
        .or(
            () ->
                when(
                    edit.wrongIs("what") && edit.rightIs("that|which") && afterNoun,
                    "that-after-noun",
                    cue))
        .or(
            () ->
                when(
                    edit.wrongIs("that|which") && edit.rightIs("where") && afterNoun,
                    "where-for-places",
                    cue))
        .or(
            () ->
                when(
                    edit.wrongIs("that|which")
                        && edit.rightIs("what")
                        && !afterNoun
                        && !edit.tagIs(edit.next(), "NN.*")
                        && edit.at() > 0,
                    "what-without-noun"));
  }

  private Optional<Reason> personal() {
    String singular = "it|its|itself";
    String plural = "they|them|their|themselves";
    return when(areOnePronoun(edit.right(), edit.wrong()), "subject-form")
        .or(
            () ->
                when(
                    areOnePronoun(edit.wrong(), edit.right())
                        && !edit.tagIs(edit.past(edit.next(), 1, ",|PRP"), FINITE),
                    "object-form"))
        .or(
            () ->
                when(
                    isOwnerOf(edit.wrong(), edit.right()) && !edit.tagIs(edit.next(), "NN.*"),
                    "possessive-needs-noun"))
        .or(() -> when(edit.wrongIs(singular) && edit.rightIs(plural), "pronoun-for-plural"))
        .or(
            () ->
                when(
                    edit.wrongIs("he|him|his|she|her|(him|her)self") && edit.rightIs(plural),
                    "pronoun-for-anyone"))
        .or(
            () ->
                when(
                    edit.wrongIs("your?|yoursel(f|ves)") && edit.rightIs(plural),
                    "pronoun-for-others"))
        .or(() -> when(edit.wrongIs(plural) && edit.rightIs(singular), "pronoun-for-singular"))
        .or(() -> when(edit.wrongIs(OBJECT) && edit.rightIs(REFLEXIVE), "reflexive"))
        .or(() -> when(isMadeUpReflexive() && edit.rightIs(REFLEXIVE), "reflexive-form"))
        .or(
            () ->
                when(
                    edit.wrongIs("(an)?others")
                        && edit.wordIs(edit.at() - 1, "each|one")
                        && !edit.tagIs(edit.next(), "NNS?"),
                    "each-other",
                    edit.text(edit.at() - 1, edit.next())))
        .or(
            () ->
                when(
                    edit.wrongIs("it|they?")
                        && edit.rightIs("there")
                        && edit.tagIs(edit.at(), "EX"),
                    "there-for-existence"));
  }

  private static boolean areOnePronoun(String subject, String object) {
    return List.of("i me", "he him", "she her", "we us", "they them")
        .contains(Evidence.fold(subject + " " + object));
  }

  private static boolean isOwnerOf(String possessive, String pronoun) {
    return Evidence.fold(possessive + " " + pronoun)
        .matches("my (i|me)|your you|his (he|him)|our (we|us)|their (they|them)");
  }

  /** Such as "our self" or "theirselves". Where only a space is wrong, that is the reason. */
  private boolean isMadeUpReflexive() {
    return edit.wrongIs("(\\w+ sel(fs?|ves))|(his|their|them|our)sel(fs?|ves)")
        && !edit.wrong().replace(" ", "").equalsIgnoreCase(edit.right())
        && !edit.rightIs("oneself");
  }
}
