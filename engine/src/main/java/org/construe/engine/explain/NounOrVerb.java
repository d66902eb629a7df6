package org.construe.engine.explain;

import static org.construe.engine.explain.Syntax.FINITE;

/**
 * What an English word is that the tagger calls a noun. It does so with many a verb, as in "crime
 * rises" and "because it damages", and a reason about plurals would then be false.
 */
enum NounOrVerb {
  NOUN,
  VERB,
  EITHER;

  private static final String SINGULAR_SUBJECT = "he|she|it|who|" + Syntax.INDEFINITE;

  /** For the word that an edit brings. */
  static NounOrVerb of(Evidence edit) {
    int before = Syntax.governor(edit);
    if (!Syntax.canBe(edit.form(edit.at()), "VB[PZ]")) {
      return NOUN;
    }
    if (edit.wordIs(before, SINGULAR_SUBJECT)) {
      return VERB;
    }
    if (edit.tagIs(edit.next(), FINITE) || edit.wordIs(edit.next(), "who|which")) {
      return NOUN;
    }
    if (edit.tagIs(before, "NN.*")
        || (hasOneBefore(edit) && Syntax.canBe(edit.form(before), "NN"))) {
      return afterNoun(edit);
    }
    boolean hasObject =
        edit.tagIs(edit.next(), "DT|PRP\\$?|NN.*")
            && (edit.tagIs(before, "CC|,|W.*") || edit.wordIs(before, "that"));
    // As in "everything he knows changes".
    boolean followsRelative =
        edit.tagIs(before, FINITE)
            && edit.tagIs(before - 1, "PRP")
            && edit.wordIs(before - 2, "all|what|things?|" + Syntax.INDEFINITE);
    // The tagger may have taken the subject's last noun for a verb: "the way of travelling puts".
    boolean followsSubject =
        (edit.tagIs(before, "VBG") && edit.wordIs(before - 1, "of"))
            || (edit.tagIs(before - 1, "NNS")
                && Syntax.canBe(edit.form(before), "NN")
                && edit.tagIs(before - 2, "DT")
                && edit.tagIs(before, "VBP"));
    return hasObject
            || followsRelative
            || followsSubject
            || edit.wordIs(edit.next(), "an?|me|him|us|them")
        ? EITHER
        : NOUN;
  }

  /** The noun before it is its subject, or else they make one compound. */
  private static NounOrVerb afterNoun(Evidence edit) {
    int start = Syntax.startOf(edit, edit.at());
    int end = edit.past(edit.next(), 1, "(?![,:.]|W.*|CC).*");
    boolean lacksVerb = !Syntax.hasAnyVerb(edit, edit.next(), end);
    if (edit.wordIs(start, "many|several|these|those|few|both")
        || edit.wordIs(start - 1, "many|several")) {
      return NOUN;
    }
    if (edit.tagIs(start - 1, ",|:") && edit.tagIs(edit.next(), "|[.,]|CC")) {
      return NOUN; // an item of a list
    }
    if (hasOneBefore(edit) || (lacksVerb && Syntax.opensClause(edit, start))) {
      boolean mayBeListed =
          edit.tagIs(start - 1, "CC")
              || (edit.tagIs(edit.next(), "CC") && edit.tagIs(edit.next() + 1, "NN.*"));
      return mayBeListed ? EITHER : VERB;
    }
    // As in "the level of water rises".
    boolean isAlone =
        lacksVerb && !Syntax.hasAnyVerb(edit, Syntax.afterLastMark(edit, edit.at()), edit.at());
    return isAlone || edit.wordIs(edit.next(), "an?|the|me|him|us|them") ? EITHER : NOUN;
  }

  /** No plural noun can follow such a word. */
  private static boolean hasOneBefore(Evidence edit) {
    int start = Syntax.startOf(edit, edit.at());
    return start < edit.at() - 1
        && edit.rightIs(".*s")
        && edit.wordIs(start, "an?|one|each|every|this")
        && !edit.wordIs(start + 1, "few|lot|couple|dozen|hundred|thousand|million");
  }
}
