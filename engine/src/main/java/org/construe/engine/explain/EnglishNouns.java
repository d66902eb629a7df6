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
    if (edit.wrongIs("persons?") && edit.rightIs("people")) {
      return because("people");
    }
    String before = edit.form(edit.at() - 1);
    boolean isAfterNumber = edit.tagIs(edit.at() - 1, "CD");
    if (edit.rightIs(Numbers.ROUND + "|percent") && edit.wrong().equals(edit.right() + "s")) {
      return when(isAfterNumber || before.matches("few|several"), "number-word-singular", before);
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
    if (edit.wordIs(edit.at() - 1, "he|she|who|" + Syntax.INDEFINITE)) {
      // The tagger has taken the verb of "someone texts" for a noun.
      return when(edit.right().equals(edit.wrong() + "s"), "pronoun-subject", before);
    }
    var nouns = new EnglishNouns(edit);
    return edit.tagIs(edit.at(), "NNP?S") ? nouns.plural() : nouns.singular();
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
        && !edit.wordIs(next, "online|today|everyday|tomorrow|yesterday")) {
      return because("noun-before-noun", edit.form(next));
    }
    if (WordSet.UNCOUNTABLE.has(edit.right())
        || (Lexicon.shared().isUncountable(edit.right()) && !edit.wordIs(next, "of"))) {
      return because("uncountable");
    }
    int before = determiner();
    return when(
            edit.wordIs(before, "an?|one|each|every|another|this"),
            "singular-after-one",
            edit.form(before))
        .or(() -> when(isSubjectOf("is|was|has|does"), "singular-for-verb", edit.form(next)))
        .or(() -> when(edit.is(Category.NOUN_NUM), "singular-for-one"));
  }

  private Optional<Reason> plural() {
    if (edit.is(Category.NOUN_INFL)) {
      String lemma = Lexicon.shared().lemma(edit.target().words().get(edit.at()));
      return when(
          !edit.rightIs(".*s") || (edit.rightIs(".*ves") && !lemma.endsWith("ve")),
          "irregular-plural",
          lemma);
    }
    if (edit.wrongIs("an? .+")) {
      return because("plural-for-several");
    }
    if (edit.tagIs(edit.next(), "NN.*|POS|HYPH")) {
      return Optional.empty();
    }
    int before = determiner();
    String cue = edit.form(before);
    int of = edit.tagIs(before, "DT|PRP\\$") ? before - 1 : before;
    if (edit.wordIs(of, "of") && edit.wordIs(of - 1, "one")) {
      return because("plural-after-one-of");
    }
    if (edit.wordIs(of, "of") && WordSet.MANY.at(edit, of - 1)) {
      int start = edit.wordIs(of - 2, "a") ? of - 2 : of - 1;
      return because("plural-after-amount", edit.text(start, of + 1));
    }
    if (mayBeVerb()) {
      return because("singular-subject", edit.form(edit.at() - 1));
    }
    if (Syntax.canBe(edit.right(), "VBZ")
        && (edit.wordIs(edit.next(), "an?|the") || endsVerblessPhrase())) {
      return because("any-replaced-morph"); // It may be a verb, which the tagger has missed.
    }
    boolean isBare = !edit.tagIs(edit.past(before, -1, "JJ"), "P?DT|PRP\\$|POS|CD");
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
        .or(() -> when(edit.wordIs(before, "our|their"), "plural-for-owners", cue))
        .or(() -> because(isBare ? "plural-in-general" : "plural-for-several"));
  }

  /** The tagger takes "crime rises" for a compound, though its clause then has no verb. */
  private boolean mayBeVerb() {
    int start = Syntax.startOf(edit, edit.at());
    return edit.tagIs(edit.at() - 1, "NN")
        && Syntax.canBe(edit.right(), "VBZ")
        && Syntax.opensClause(edit, start)
        && !edit.tagIs(start - 1, ",|:") // an item of a list
        && edit.tagIs(edit.next(), "|[.,]|CC|RB")
        && !edit.tagIs(edit.past(edit.next(), 1, "RB"), Syntax.FINITE)
        && !edit.tagIs(edit.next() + 1, "NN.*");
  }

  /** As in "the level of water rises", with no other verb between the marks on either side. */
  private boolean endsVerblessPhrase() {
    int end = edit.past(edit.next(), 1, "(?![,:.]).*");
    return edit.first(Syntax.afterLastMark(edit, edit.at()), end, i -> edit.tagIs(i, "VB.?|MD")) < 0
        && edit.tagIs(edit.at() - 1, "NN")
        && edit.wordIs(Syntax.startOf(edit, edit.at()) - 1, "of");
  }

  /** The word that says how many, before the noun's adjectives. */
  private int determiner() {
    int before = edit.at() - 1;
    while (edit.tagIs(before, Syntax.MODIFIER + "|NN")
        && !edit.wordIs(before, SEVERAL + "|other|different")
        && !(edit.wordIs(before, "most|more") && before == edit.at() - 1)) {
      before--;
    }
    // As in "two swimming pools".
    boolean describes = edit.tagIs(before, "VB[GN]") && edit.tagIs(before - 1, "CD|DT|PRP\\$|JJ");
    return describes ? before - 1 : before;
  }

  private boolean isSubjectOf(String verbs) {
    return edit.wordIs(edit.next(), verbs)
        && Syntax.opensClause(edit, Syntax.startOf(edit, edit.at()));
  }
}
