package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import org.construe.inventory.edits.ErrorType.Category;

/**
 * Names the subject that a verb has to agree with. Without a parse, only a subject that opens its
 * clause is trusted, and only if the corrected verb does agree with it.
 */
final class EnglishAgreement {
  private static final String NOUN_PHRASE = "NN.*|JJ.?|P?DT|PRP\\$|POS|CD|HYPH";
  private static final String INDEFINITE = "(every|some|any|no)(one|body|thing)";

  /** In "a lot of people", the first noun does not decide the number. */
  private static final String QUANTITY =
      "lots?|number|majority|minority|couple|half|rest|percent|part|plenty|variety|range|kinds?|group";

  private EnglishAgreement() {}

  static Optional<Reason> reason(Change change) {
    if (!change.is(Category.VERB_SVA)) {
      return Optional.empty();
    }
    int last = change.past(change.at() - 1, -1, "RB");
    if (change.tagIs(last, "EX")) {
      int noun = EnglishNouns.headFrom(change, change.past(change.next(), 1, "RB|DT|CD|PRP\\$"));
      return when(
          agrees(change, noun) && !change.wordIs(noun, QUANTITY), "there-is", change.form(noun));
    }
    if (change.wordIs(last, "i|he|she|we|they|you|it")) {
      return pronoun(change, last);
    }
    if (change.wordIs(last, INDEFINITE)) {
      return when(
          isSingular(change) && opensClause(change, last), "indefinite-subject", change.form(last));
    }
    return change.tagIs(last, "NN.*") ? nounPhrase(change, last) : Optional.empty();
  }

  private static Optional<Reason> pronoun(Change change, int subject) {
    if (change.wordIs(change.at(), "were") && change.wordIs(subject, "i|he|she|it")) {
      return when(change.wordIs(subject - 1, "if|wish"), "unreal-were", change.form(subject - 1));
    }
    boolean agrees =
        change.wordIs(subject, "i")
            ? !change.wordIs(change.at(), "are|'re") && !change.tagIs(change.at(), "VBZ")
            : change.wordIs(subject, "he|she|it") == isSingular(change);
    boolean mayBeObject = change.wordIs(subject, "it|you") && !opensClause(change, subject);
    boolean mayBeJoined =
        change.wordIs(subject - 1, "and|or") && change.tagIs(subject - 2, "NN.*|PRP");
    return when(agrees && !mayBeObject && !mayBeJoined, "pronoun-subject", change.form(subject));
  }

  private static Optional<Reason> nounPhrase(Change change, int noun) {
    int start = startOf(change, noun);
    if (opensClause(change, start)) {
      return head(change, noun);
    }
    int earlier = start - 2;
    if (!change.tagIs(earlier, "NN.*") || !opensClause(change, startOf(change, earlier))) {
      return Optional.empty();
    }
    if (change.wordIs(start - 1, "and")) {
      return when(
          !isSingular(change), "joined-subject", change.text(startOf(change, earlier), noun + 1));
    }
    return change.wordIs(start - 1, "of|in|at|on|from|with") && !change.wordIs(earlier, QUANTITY)
        ? head(change, earlier)
        : Optional.empty();
  }

  private static Optional<Reason> head(Change change, int noun) {
    String number = isSingular(change) ? "singular-subject" : "plural-subject";
    boolean irregular = change.wordIs(change.at(), "is|are|was|were|has|have|'.*");
    return when(
        agrees(change, noun), irregular ? number + "-irregular" : number, change.form(noun));
  }

  private static boolean agrees(Change change, int noun) {
    return change.tagIs(noun, isSingular(change) ? "NNP?" : "NNP?S");
  }

  private static boolean isSingular(Change change) {
    return change.wordIs(change.at(), ".*[^s]s");
  }

  private static int startOf(Change change, int noun) {
    int start = change.past(noun, -1, "NN.*|JJ.?|POS|CD|HYPH") + 1;
    return change.tagIs(start - 1, NOUN_PHRASE) ? start - 1 : start;
  }

  private static boolean opensClause(Change change, int start) {
    return change.tagIs(start - 1, "|,|:|``|WRB")
        || change.wordIs(start - 1, "because|if|although|though|while|unless|but|so|think|that")
        || (change.tagIs(start - 1, "CC") && change.tagIs(start - 2, "|,"));
  }
}
