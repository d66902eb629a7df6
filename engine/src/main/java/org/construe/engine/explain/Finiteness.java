package org.construe.engine.explain;

import org.construe.inventory.english.HiddenVerbs;

/**
 * Whether the English verb that an edit brings has a tense. A plain verb after a helper only looks
 * like a present, and a participle like a past.
 */
record Finiteness(Evidence edit) {
  private static final String TAKES_PLAIN_VERB =
      "will|can|do|does|did|help(s|ed|ing)?|ma[kd]es?|lets?|saw|seen|watched|heard";
  private static final String TAKES_PARTICIPLE =
      Syntax.HAVE + "|gets?|got|ma[kd]es?|leaves?|keeps?";

  boolean isSure() {
    boolean isPlain = canBe("VB") && (followsHelper() || sharesHelper());
    return !edit.tagIs(Syntax.governor(edit), "MD|TO")
        && !isPlain
        && !(canBe("VBN") && describes());
  }

  private boolean followsHelper() {
    return new HiddenVerbs(edit.target().words()).helperOf(edit.at()) >= 0
        || followsObjectOf(TAKES_PLAIN_VERB);
  }

  /** As in "could sell the car and close the shop". */
  private boolean sharesHelper() {
    int joiner = Syntax.governor(edit);
    int finite = edit.past(joiner, -1, "(?!VB[DPZ]|MD).*");
    int nearest = edit.past(joiner, -1, "(?!VB).*");
    boolean hasInfinitive =
        edit.last(finite, joiner, i -> edit.tagIs(i, "TO") && edit.tagIs(i + 1, "VB")) >= 0;
    return edit.tagIs(joiner, "CC")
        && (hasInfinitive
            || edit.tagIs(finite, "MD")
            || edit.tagIs(nearest, "VB")
            || edit.tagIs(nearest - 1, "MD|TO"));
  }

  /** As in "made by hand", "less stressed", "keep it closed" and "for injured people". */
  private boolean describes() {
    return edit.wordIs(edit.past(edit.next(), 1, "RP"), "by")
        || edit.rightIs("based")
        || edit.wordIs(edit.at() - 1, "more|less")
        || followsObjectOf(TAKES_PARTICIPLE)
        || (edit.tagIs(Syntax.governor(edit), ",|IN|DT|CC") && edit.tagIs(edit.next(), "NNS?"));
  }

  private boolean followsObjectOf(String verbs) {
    int last = Syntax.governor(edit);
    int before = edit.past(last, -1, Syntax.NOUN_PHRASE + "|PRP");
    return before < last && edit.wordIs(before, verbs);
  }

  private boolean canBe(String tag) {
    return edit.added().length() == 1 && Syntax.canBe(edit.form(edit.at()), tag);
  }
}
