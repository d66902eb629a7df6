package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.EnglishSpeller;

/** Why an English sentence ends where it does, and with which mark. */
record EnglishStops(Evidence edit) {
  Optional<Reason> reason() {
    if (!edit.is(Category.PUNCT)) {
      boolean splits =
          edit.wrongIs("(, )?\\p{L}.*")
              && edit.rightIs("\\.( \\p{L}.*)?")
              && edit.at() + 1 < edit.length();
      return when(
          splits && Syntax.hasVerb(edit, 0, edit.at()) && isAtBreak(),
          edit.wrongIs(",.*") ? "comma-splice" : "two-sentences",
          edit.written(edit.at() + 1));
    }
    int next = edit.next();
    if (edit.rightIs("\\?")) {
      return because("question-mark");
    }
    if (edit.is(Operation.UNNECESSARY) && edit.wrongIs("[.,]") && isBesideEndMark()) {
      return because("one-end-mark");
    }
    if (edit.wrongIs("\\?") && edit.rightIs("\\.")) {
      return because("not-a-question");
    }
    if (edit.wrongIs("\\.") && edit.rightIs(",?") && edit.at() > 0 && next < edit.length()) {
      return when(edit.wordIs(next, "\\p{L}+"), "one-sentence", edit.written(next));
    }
    if (!edit.rightIs("\\.") || !edit.wrongIs("[,;:]?")) {
      return Optional.empty();
    }
    return next == edit.length() ? because("closing-stop") : newSentence();
  }

  /**
   * No word joins the next part on, and none before it, as "when" does, still waits for a main
   * part.
   */
  private boolean isAtBreak() {
    int start = Syntax.afterLastMark(edit, edit.at());
    return !edit.wordIs(edit.at() + 1, "and|but|or|so|because")
        && edit.first(
                start,
                edit.at(),
                i ->
                    edit.wordIs(i, "if|when|although|since|because")
                        && (i == Syntax.afterLastStop(edit, i) || edit.tagIs(i - 1, "CC")))
            < 0;
  }

  private boolean isBesideEndMark() {
    return edit.wordIs(edit.past(edit.at() - 1, -1, "''"), "[?!]")
        || edit.wordIs(edit.next(), "[.?!]");
  }

  private Optional<Reason> newSentence() {
    int next = edit.next();
    if (!edit.wordIs(next, "\\p{L}+") || edit.at() <= 1) {
      return Optional.empty();
    }

    String cue = edit.written(next);
    int end = edit.past(next, 1, "(?!\\.).*");
    boolean hasTwoIdeas =
        Syntax.hasAnyVerb(edit, Syntax.afterLastStop(edit, edit.at()), next)
            && Syntax.hasAnyVerb(edit, next, end)
            && isAtBreak();
    boolean hadCapital =
        edit.nextAsWritten().matches("\\p{Lu}\\p{Ll}+")
            && !edit.tagIs(next, "NNPS?")
            && EnglishSpeller.isWord(Evidence.fold(edit.nextAsWritten()));
    return when(edit.wrongIs(",") && hasTwoIdeas, "comma-splice", cue)
        .or(() -> when(hadCapital, "stop-before-capital", cue))
        .or(() -> when(isAtBreak(), "two-sentences", cue));
  }
}
