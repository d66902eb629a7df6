package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.List;
import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.Lexicon;

/** Reasons for English comparisons, word forms, word order, prepositions and subjects. */
final class EnglishPhrasing {
  private static final String FREQUENCY = "always|usually|often|never|rarely|seldom";
  private static final String FIXED_PREPOSITION =
      "(depend|rel[yi]|concentrat|focus|insist)\\w* on|(listen|belong|repl[yi])\\w* to"
          + "|(believ|participat|succeed)\\w* in|(wait|apologi[sz]|search)\\w* for|consist\\w* of"
          + "|(afraid|proud|aware|capable|fond|full) of|(similar|married|addicted|allergic) to"
          + "|(responsible|famous|suitable) for|interested in|keen on|(good|bad) at|different from";

  private EnglishPhrasing() {}

  static Optional<Reason> reason(Change change) {
    if (change.is(Operation.UNNECESSARY)) {
      return unnecessary(change);
    }
    return switch (change.type().category()) {
      case ADJ_FORM -> comparison(change);
      case MORPH -> wordForm(change);
      case WO -> order(change);
      case PREP, PART -> preposition(change);
      case PRON -> subject(change);
      default -> Optional.empty();
    };
  }

  private static Optional<Reason> unnecessary(Change change) {
    if (change.dropsRepeat()) {
      return Reason.because("repeated-word", "");
    }
    return when(
        change.wrongIs("more|most") && change.tagIs(change.next(), "(JJ|RB)[RS]"),
        "double-comparison",
        change.form(change.next()));
  }

  private static Optional<Reason> comparison(Change change) {
    String graded = "(more|most) \\S+";
    boolean isInflected = change.added().length() == 1 && change.tagIs(change.at(), "(JJ|RB)[RS]");
    if (change.wordIs(change.next() - 2, "more|most")) {
      return when(
          change.wrongIs("\\S+(er|est)"), "long-comparison", change.form(change.next() - 1));
    }
    if (change.wrongIs(graded + "|gooder|goodest|badd?er|badd?est")) {
      return when(isInflected, "short-comparison");
    }
    return when(
        isInflected && change.wordIs(change.next(), "than") && !change.wrongIs(".*er"),
        "comparative-before-than");
  }

  private static Optional<Reason> wordForm(Change change) {
    int at = change.at();
    List<String> wrongTags = Lexicon.shared().tags(change.wrong());
    if (change.tagIs(at, "RB") && change.rightIs(".*ly") && wrongTags.contains("JJ")) {
      int described = change.tagIs(at + 1, "JJ|VB.?") ? at + 1 : at - 1;
      boolean isAction = change.tagIs(described, described > at ? "JJ|VB.?" : "VB.?");
      return when(
          isAction && !change.wordIs(described, "am|is|are|was|were|be|been|has|have|had|'.*"),
          "adverb-for-verb",
          change.form(described));
    }
    if (!change.tagIs(at, "JJ")) {
      return Optional.empty();
    }
    if (change.wrong().equals(change.right() + "s")) {
      return because("adjective-has-no-plural", "");
    }
    return when(
        change.tagIs(at + 1, "NNS?") && !wrongTags.contains("JJ"),
        "adjective-for-noun",
        change.form(at + 1));
  }

  private static Optional<Reason> order(Change change) {
    int at = change.at();
    if (change.added().length() != 2) {
      return Optional.empty();
    }
    return when(change.tagIs(at, "JJ.?") && change.tagIs(at + 1, "NNS?"), "adjective-before-noun")
        .or(
            () ->
                when(
                    change.wordIs(at, FREQUENCY) && change.tagIs(at + 1, "VB.?"),
                    "frequency-before-verb",
                    change.form(at)));
  }

  private static Optional<Reason> preposition(Change change) {
    String before = change.form(change.at() - 1);
    if (Change.fold(before + " " + change.right()).matches(FIXED_PREPOSITION)) {
      return because("fixed-preposition", before);
    }
    int next = change.next();
    if (!change.wrongIs("in|on|at|") || change.tagIs(next + 1, "CD|POS|NNS")) {
      return Optional.empty();
    }
    return when(
            change.rightIs("on") && change.wordIs(next, EnglishMechanics.DAY),
            "on-a-day",
            change.form(next))
        .or(
            () ->
                when(
                    change.rightIs("in")
                        && change.wordIs(next, EnglishMechanics.MONTH + "|(19|20)\\d\\d"),
                    "in-a-period",
                    change.form(next)));
  }

  private static Optional<Reason> subject(Change change) {
    int verb = change.past(change.next(), 1, "RB");
    boolean opensClause =
        change.tagIs(change.at() - 1, "|,|WRB")
            || change.wordIs(change.at() - 1, "because|if|but|so|although");
    return when(
        change.is(Operation.MISSING)
            && change.rightIs("i|you|he|she|it|we|they")
            && opensClause
            && change.tagIs(verb, "VB[DPZ]|MD"),
        "missing-subject",
        change.written(verb));
  }
}
