package org.construe.engine.explain;

/**
 * The head of the English noun phrase after an edit. Tags alone often run two phrases together, and
 * a reason would then quote nonsense.
 *
 * @param first the first of the nouns in a row that end at the head
 */
record NounHead(Evidence edit, int first, int head) {
  /** Its index, or -1 if there is none that can be trusted. */
  static int after(Evidence edit) {
    int head = Syntax.headFrom(edit, edit.next());
    if (head < 0 || edit.text(edit.next(), head).contains(",")) {
      return -1;
    }
    var found = new NounHead(edit, edit.past(head, -1, "NN.*") + 1, head);
    return found.isTwoPhrases() || found.mayHideVerb() || found.goesOn() ? -1 : head;
  }

  /** As in "give the pupils freedom", and "In the modern world planes are common". */
  private boolean isTwoPhrases() {
    int before = edit.at() - 1;
    boolean endsInSubject =
        edit.tagIs(before, "IN")
            && Syntax.opensClause(edit, before)
            && edit.tagIs(edit.past(head + 1, 1, "RB"), Syntax.FINITE);
    boolean opensWithPlural =
        edit.tagIs(first, "NNS") && !WordSet.PLURAL_BEFORE_NOUN.at(edit, first);
    return head > first
        && (endsInSubject || opensWithPlural || edit.wordIs(head, Syntax.INDEFINITE));
  }

  /** As in "prison changes people". */
  private boolean mayHideVerb() {
    boolean isUnlikely =
        head - first > 1
            || edit.tagIs(first, "NNS")
            || (edit.tagIs(head, "NNS") && Syntax.opensClause(edit, edit.at()));
    return isUnlikely
        && edit.first(first + 1, head + 1, i -> Syntax.canBe(edit.form(i), "VB[PZ]")) >= 0
        && !edit.tagIs(head + 1, Syntax.FINITE);
  }

  /** As in "the world total", "the milk and cheese counter" and "a light beginning". */
  private boolean goesOn() {
    boolean nextMayBeNoun = Syntax.canBe(edit.form(head + 1), "NN");
    return switch (edit.tag(head + 1)) {
      case "JJ" -> nextMayBeNoun || edit.tagIs(head + 2, "NNS?");
      case "CC" -> edit.tagIs(head + 2, "NN") && edit.tagIs(head + 3, "NNS?");
      case "VBG" ->
          edit.tagIs(head + 2, "NN") || (nextMayBeNoun && Syntax.canBe(edit.form(head), "JJ"));
      default -> false;
    };
  }
}
