package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.english.Lexicon;
import org.construe.inventory.english.Numbers;

/** Why an English noun is singular or plural. */
record EnglishNouns(Evidence edit) {
  private static final String SEVERAL =
      "many|several|these|those|both|few|various|numerous|two|three|four|five|six|seven|eight|nine"
          + "|ten|eleven|twelve|.+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|[2-9]|[1-9]\\d\\d?";

  static Optional<Reason> reason(Evidence edit) {
    if (edit.wrongIs("(people|children|men|women)s") && edit.rightIs("people|children|men|women")) {
      return because("already-plural");
    }
    if (edit.wrongIs("-?years-?")
        && edit.rightIs("-?year-?")
        && edit.wordIs(edit.past(edit.next(), 1, "HYPH") - 1, "-")
        && edit.wordIs(edit.past(edit.next(), 1, "HYPH"), "olds?")) {
      return because("age-before-noun");
    }
    if (edit.wrongIs("persons?") && edit.rightIs("people")) {
      return because("people");
    }
    String before = edit.form(edit.at() - 1);
    boolean isAfterNumber = edit.tagIs(edit.at() - 1, "CD");
    if (edit.rightIs(Numbers.ROUND + "|percent") && edit.wrong().equals(edit.right() + "s")) {
      return when(isAfterNumber || before.matches("few|several"), "number-word-singular", before);
    }

    if (edit.wrongIs("cents") && edit.rightIs("cent") && before.equals("per")) {
      return because("number-in-set-phrase", "per cent");
    }
    if (edit.wrongIs("years?") && edit.rightIs("")) {
      return when(before.matches(Syntax.YEAR), "year-alone", before);
    }
    if (WordSet.PLURAL_BEFORE_NOUN.has(edit.right())
        && edit.right().equals(edit.wrong() + "s")
        && edit.tagIs(edit.next(), "NN.*")) {
      return because("plural-before-noun", edit.form(edit.next()));
    }
    if (edit.wrongIs("(this|that) \\S*[^s]") && edit.rightIs("(these|those) \\S+s")) {
      return because("both-plural");
    }
    if (!edit.is(Category.NOUN_NUM, Category.NOUN_INFL)
        || edit.added().length() != 1
        || edit.rightIs("others")) {
      return Optional.empty();
    }
    var nouns = new EnglishNouns(edit);
    return switch (edit.is(Category.NOUN_INFL) ? NounOrVerb.NOUN : NounOrVerb.of(edit)) {
      case NOUN -> edit.tagIs(edit.at(), "NNP?S") ? nouns.plural() : nouns.singular();
      case VERB -> nouns.verb();
      case EITHER -> because("any-replaced-morph");
    };
  }

  private Optional<Reason> verb() {
    int subject = Syntax.governor(edit);
    return when(
            edit.rightIs(".*[^s]s") && !edit.tagIs(subject, "NNP?S|WP"),
            edit.tagIs(subject, "PRP") ? "pronoun-subject" : "singular-subject",
            edit.form(subject))
        .or(
            () ->
                when(
                    edit.wrong().equals(edit.right() + "s") && edit.tagIs(subject, "NNS"),
                    "plural-subject",
                    edit.form(subject)))
        .or(() -> because("any-replaced-morph"));
  }

  private Optional<Reason> singular() {
    if (!edit.wrongIs(".*s|.*men|people|children")) {
      return Optional.empty();
    }
    if (edit.rightIs(Syntax.INDEFINITE)) {
      return because("any-replaced-morph");
    }
    int next = edit.next();
    if (edit.wordIs(edit.at() - 1, "by") && WordSet.VEHICLE.has(edit.right())) {
      return because("by-transport", edit.right());
    }
    if (edit.tagIs(next, "NNS?")
        && edit.is(Category.NOUN_NUM)
        && !edit.form(next).equals(edit.form(next + 2))
        && !edit.rightIs("thing|" + Numbers.ROUND)
        && !(edit.tagIs(edit.at() - 1, "NN.*") && Syntax.canBe(edit.right(), "VBP"))
        && !edit.wordIs(next, "online|today|everyday|tomorrow|yesterday")) {
      return because("noun-before-noun", edit.form(next));
    }
    if (WordSet.UNCOUNTABLE.has(edit.right())
        || (Lexicon.shared().isUncountable(edit.right()) && !edit.wordIs(next, "of"))) {
      return because("uncountable");
    }
    int before = determiner();
    return when(
            edit.wordIs(before, "an?|one|each|every|another|this") && !edit.right().contains("'"),
            "singular-after-one",
            edit.form(before))
        .or(() -> when(isSubjectOf("is|was|has|does"), "singular-for-verb", edit.form(next)))
        .or(
            () ->
                when(
                    edit.is(Category.NOUN_NUM)
                        && edit.tagIs(edit.at(), "NN")
                        && !Syntax.canBe(edit.right(), "IN")
                        && !edit.tagIs(next, "TO|HYPH|NN.*")
                        && !edit.tagIs(before, "CD")
                        && !edit.rightIs("mine")
                        && !WordSet.VEHICLE.has(edit.right()),
                    "singular-for-one"));
  }

  private Optional<Reason> plural() {
    if (edit.is(Category.NOUN_INFL)) {
      String lemma = Lexicon.shared().lemma(edit.target().words().get(edit.at()));
      return when(
          !edit.rightIs(".*s|people") || (edit.rightIs(".*ves") && !lemma.endsWith("ve")),
          "irregular-plural",
          lemma);
    }
    if (edit.wrongIs("an? .+")) {
      return when(!edit.tagIs(edit.next(), "NN.*"), "plural-for-several");
    }
    if (edit.wrongIs(".*[^s]s") && edit.rightIs(".*oes")) {
      return because("missing-letter", "e");
    }
    if (WordSet.USUALLY_PLURAL.has(edit.right())) {
      return because("usually-plural");
    }
    // In "photo and video files", it may describe a later noun too.
    boolean describes =
        edit.wordIs(edit.next(), "and|or")
            && edit.tagIs(edit.next() + 1, "NN")
            && edit.tagIs(edit.next() + 2, "NNS");
    if (describes || edit.tagIs(edit.next(), "NN.*|POS|HYPH")) {
      return Optional.empty();
    }
    int before = determiner();
    String cue = edit.form(before);
    int of = edit.tagIs(before, "DT|PRP\\$") ? before - 1 : before;
    if (edit.wordIs(of, "of") && edit.wordIs(of - 1, "one")) {
      return because("plural-after-one-of");
    }
    if (edit.wordIs(of, "of") && WordSet.MANY.at(edit, of - 1) && !edit.wordIs(before, SEVERAL)) {
      int start = edit.wordIs(of - 2, "a") ? of - 2 : of - 1;
      return because("plural-after-amount", edit.text(start, of + 1));
    }

    boolean isPaired = edit.wordIs(before, "both") && edit.wordIs(edit.next(), "and");
    return when(edit.wordIs(before, SEVERAL) && !isPaired, "plural-after-number", cue)
        .or(
            () ->
                when(
                    edit.wordIs(before, "all|some|most|other|more|different")
                        && !edit.wordIs(before - 1, "an?|the|any|each|every|no"),
                    "plural-after-amount",
                    cue))
        .or(() -> when(isSubjectOf("are|were|have"), "plural-for-verb", edit.form(edit.next())))
        .or(
            () ->
                when(
                    edit.wordIs(before, "our|their") && !WordSet.MANY.at(edit, before - 1),
                    "plural-for-owners",
                    cue))
        .or(() -> because(isBare(before) ? "plural-in-general" : "plural-for-several"));
  }

  /** One determiner may serve several nouns: "our house and garden". */
  private boolean isBare(int before) {
    if (edit.wordIs(before, "there")) {
      return false; // It is a slip for "their".
    }
    String shared = edit.wordIs(before, "and|or|,") ? "|CC|,|RB" : "";
    return !edit.tagIs(
        edit.past(before, -1, "JJ.?|RB[RS]|NNP?S?|VBN" + shared), "P?DT|PRP\\$|POS|CD");
  }

  /** The word that says how many, before the noun's adjectives. */
  private int determiner() {
    int before = edit.at() - 1;
    while (edit.tagIs(before, Syntax.MODIFIER + "|NN")
        && !edit.wordIs(before, SEVERAL)
        && (!edit.wordIs(before, "other|different") || edit.wordIs(before - 1, SEVERAL))
        && !(edit.wordIs(before, "most|more") && before == edit.at() - 1)) {
      before--;
    }
    // As in "two swimming pools".
    boolean describes = edit.tagIs(before, "VB[GN]") && edit.tagIs(before - 1, "CD|DT|PRP\\$|JJ");
    return describes ? before - 1 : before;
  }

  private boolean isSubjectOf(String verbs) {
    return edit.wordIs(edit.next(), verbs)
        && !edit.tagIs(Syntax.startOf(edit, edit.at()) - 1, "CC")
        && Syntax.opensClause(edit, Syntax.startOf(edit, edit.at()));
  }
}
