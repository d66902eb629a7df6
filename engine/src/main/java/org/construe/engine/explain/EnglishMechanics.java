package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.EnglishSpeller;
import org.construe.inventory.language.Variant;

/** Reasons for English capitals, spaces, punctuation and spelling. */
final class EnglishMechanics {
  static final String DAY = "(mon|tues|wednes|thurs|fri|satur|sun)days?";
  static final String MONTH =
      "january|february|march|april|may|june|july|august|september|october|november|december";
  private static final String SUBJECT = "PRP.?|DT|EX|NN.*";
  private static final int LONGEST_QUOTED_OPENING = 6;

  private EnglishMechanics() {}

  static Optional<Reason> reason(Change change) {
    if (change.is(Category.PUNCT)) {
      return punctuation(change);
    }
    if (change.is(Category.ORTH)) {
      return change.wrong().equalsIgnoreCase(change.right()) ? capitals(change) : spaces(change);
    }
    String wrong = Change.fold(change.wrong());
    String right = Change.fold(change.right());
    if (right.contains("'") && right.replace("'", "").equals(wrong)) {
      return when(!change.is(Category.NOUN_POSS), "apostrophe-for-letters");
    }
    if (!change.is(Category.SPELL)) {
      return Optional.empty();
    }
    if (EnglishSpeller.shared().areVariants(wrong, right)) {
      return because("other-variant", "");
    }
    return doubled(right, wrong, "double-letter").or(() -> doubled(wrong, right, "single-letter"));
  }

  private static Optional<Reason> doubled(String longer, String shorter, String key) {
    return IntStream.range(1, longer.length())
        .filter(i -> longer.charAt(i) == longer.charAt(i - 1))
        .filter(i -> shorter.equals(longer.substring(0, i) + longer.substring(i + 1)))
        .boxed()
        .findFirst()
        .flatMap(i -> because(key, longer.substring(i, i + 1)));
  }

  private static Optional<Reason> capitals(Change change) {
    String right = change.right();
    if (change.form(change.at()).equals("I")) {
      return because("capital-i", "");
    }
    if (right.equals(right.toLowerCase(Locale.ROOT))) {
      return because("no-capital", "");
    }
    if (!Character.isLowerCase(change.wrong().charAt(0))
        || !Character.isUpperCase(right.charAt(0))) {
      return Optional.empty();
    }
    boolean isName =
        change.tagIs(change.at(), "NNPS?")
            || !EnglishSpeller.shared().accepts(change.wrong(), Variant.ANY);
    return when(change.tagIs(change.past(change.at() - 1, -1, "``"), "|\\."), "capital-at-start")
        .or(() -> when(change.rightIs(DAY + "|" + MONTH), "capital-for-calendar"))
        .or(() -> when(isName, "capital-for-name"));
  }

  private static Optional<Reason> spaces(Change change) {
    String words = "\\p{L}+( \\p{L}+)+";
    return when(change.wrongIs(words) && change.rightIs("\\p{L}+"), "one-word")
        .or(() -> when(change.wrongIs("\\p{L}+") && change.rightIs(words), "separate-words"));
  }

  private static Optional<Reason> punctuation(Change change) {
    boolean atEnd = change.form(change.next()).isEmpty();
    if (change.rightIs("\\?")) {
      return because("question-mark", "");
    }
    if (change.rightIs("\\.") && change.wrongIs(",?")) {
      return atEnd
          ? because("closing-stop", "")
          : when(
              change.form(change.next()).matches("\\p{Lu}.*"),
              "two-sentences",
              change.written(change.next()));
    }
    if (change.is(Operation.UNNECESSARY) && change.wrongIs(",")) {
      return when(
          change.tagIs(change.at() - 1, "VB.?") && change.wordIs(change.next(), "that"),
          "no-comma-before-that",
          change.form(change.at() - 1));
    }
    if (!change.is(Operation.MISSING) || !change.rightIs(",")) {
      return Optional.empty();
    }
    int next = change.next();
    if (change.wordIs(next, "and|but|so|or|yet")) {
      boolean verbBefore = change.past(0, 1, "(?!VB[DPZ]|MD).*") < change.at();
      boolean clauseAfter =
          change.wordIs(next + 1, "i|you|he|she|it|we|they|there") && hasVerb(change, next + 1);
      return when(verbBefore && clauseAfter, "comma-between-clauses", change.form(next));
    }
    return opening(change);
  }

  private static Optional<Reason> opening(Change change) {
    int comma = change.at();
    boolean isClause = change.tagIs(0, "IN|WRB|TO|VBG");
    boolean isPhrase =
        (change.tagIs(0, "RB|UH") || change.wordIs(0, "last|next|one|every|first|yesterday|today"))
            && change.past(0, 1, "(?!VB|MD).*") > comma;
    if (comma == 0
        || !(isClause || isPhrase)
        || change.past(0, 1, "(?![,:.]).*") < comma
        || !change.tagIs(change.next(), SUBJECT)
        || !hasVerb(change, change.next())) {
      return Optional.empty();
    }
    return because(
        "comma-after-opening",
        comma <= LONGEST_QUOTED_OPENING
            ? change.text(0, comma)
            : change.text(0, 2) + " … " + change.written(comma - 1));
  }

  /** Whether a subject starts at this index, and a verb follows it. */
  private static boolean hasVerb(Change change, int subject) {
    return change.tagIs(change.past(subject, 1, SUBJECT + "|JJ.?|RB|POS|IN"), "VB[DPZ]?|MD");
  }
}
