package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.EnglishSpeller;

/** Reasons for English capitals, spaces, apostrophes, and marks other than commas and stops. */
record EnglishMechanics(Evidence edit) {
  private static final String COMPOUND_NUMBER =
      "(twen|thir|for|fif|six|seven|eigh|nine)ty-(one|first|two|second|thr?[ei]|four|fi[vf]|six|seven|eigh|nin)\\w*";

  static Optional<Reason> reason(Evidence edit) {
    var mechanics = new EnglishMechanics(edit);
    if (edit.is(Category.ORTH) && edit.wrong().equals(edit.right()) && edit.wrongIs("[,.;:!?]")) {
      return because(edit.followsSpace() ? "no-space-before" : Explainer.spaceAfter(edit.wrong()));
    }
    if (edit.is(Category.ORTH)) {
      return edit.wrong().equalsIgnoreCase(edit.right())
          ? mechanics.capitals()
          : mechanics.spaces();
    }
    if (edit.wrongIs("\\p{L}+- ?\\p{L}+")
        && edit.wrong().replaceAll("- ?", "").equals(edit.right())) {
      return because("one-word");
    }
    if (edit.wrongIs("\\d+,\\d\\d?%?") && edit.wrong().replace(',', '.').equals(edit.right())) {
      return because("decimal-point");
    }
    return mechanics
        .apostrophes()
        .or(mechanics::hyphens)
        .or(new EnglishStops(edit)::reason)
        .or(mechanics::marks);
  }

  private Optional<Reason> capitals() {
    String right = edit.right();
    if (right.equals(edit.wrong())) {
      return Optional.empty();
    }
    if (edit.form(edit.at()).equals("I")) {
      return because("capital-i");
    }
    if (right.equals(right.toLowerCase(Locale.ROOT))) {
      return because("no-capital");
    }
    if (right.matches("\\p{Lu}{2,4}")) {
      return when(edit.tagIs(edit.at(), "NN.*"), "capitals-for-initials");
    }
    if (!Character.isLowerCase(edit.wrong().charAt(0)) || !Character.isUpperCase(right.charAt(0))) {
      return Optional.empty();
    }
    boolean isName = edit.tagIs(edit.at(), "NNPS?") || !EnglishSpeller.isWord(edit.wrong());
    boolean isDate = WordSet.CALENDAR_DAY.has(right) || WordSet.CALENDAR_MONTH.has(right);
    return when(edit.tagIs(edit.past(edit.at() - 1, -1, "``"), "|\\."), "capital-at-start")
        .or(() -> when(isDate, "capital-for-calendar"))
        .or(() -> when(isName && !isInTitle(), "capital-for-name"));
  }

  /** Only a title gives a capital to an article or a preposition. */
  private boolean isInTitle() {
    return edit.first(1, edit.at(), i -> edit.form(i).matches("An?|The|To|Of|At|In|For|And|Be|Is"))
        >= 0;
  }

  private Optional<Reason> spaces() {
    String words = "\\p{L}+( \\p{L}+)+";
    String spaceBefore = ".*\\s[,.;:!?)].*";
    String noSpaceAfter = ".*[,.;:!?]\\p{L}.*";
    return when(
            edit.wrongIs(words) && edit.wrong().replace(" ", "").equals(edit.right()), "one-word")
        .or(() -> when(edit.wrongIs("\\p{L}+") && edit.rightIs(words), "separate-words"))
        .or(() -> when(edit.wrongIs(spaceBefore) && !edit.rightIs(spaceBefore), "no-space-before"))
        .or(
            () ->
                when(
                    edit.wrongIs(noSpaceAfter) && !edit.rightIs(noSpaceAfter),
                    Explainer.spaceAfter(edit.wrong())));
  }

  private Optional<Reason> apostrophes() {
    String wrong = Evidence.fold(edit.wrong());
    String right = Evidence.fold(edit.right());
    boolean sameLetters = right.replace("'", "").equals(wrong.replaceAll("['´`]", ""));
    if (!wrong.equals(right) && wrong.replaceAll("[´`;]", "'").equals(right)) {
      return because("mark-for-apostrophe");
    }
    if (!edit.is(Category.NOUN_POSS) && !right.equals("one's")) {
      return when(sameLetters && right.matches(".*\\w'\\w.*"), "apostrophe-for-letters")
          .or(() -> when(edit.is(Category.CONTR) && isFullFormOf(wrong, right), "full-form"));
    }
    if (wrong.equals("s") && right.isEmpty()) {
      return because("any-unnecessary-other"); // A stray letter, which the tagger takes for "'s".
    }
    int owned = Syntax.headFrom(edit, edit.next());
    // The tagger makes a noun of nearly any word that is misspelt.
    boolean isOwned = right.contains("'") && owned >= 0 && EnglishSpeller.isWord(edit.form(owned));
    return when(
            right.matches("(people|children|men|women)'s") && wrong.endsWith("'"),
            "irregular-possessive")
        .or(() -> when(right.endsWith("s'") && wrong.endsWith("'s"), "plural-possessive"))
        .or(() -> when(isOwned, "possessive", edit.form(owned)))
        .or(() -> when(sameLetters && !right.contains("'"), "no-apostrophe-in-plural"));
  }

  private static boolean isFullFormOf(String brief, String full) {
    String ending = brief.replaceFirst(".*'", "");
    return brief.contains("'")
        && full.matches(ending.equals("t") ? ".*not" : ".* (?!was)\\w+" + Pattern.quote(ending));
  }

  private Optional<Reason> hyphens() {
    if (edit.rightIs("-\\p{L}+") && edit.tagIs(edit.next(), "NNS?|JJ")) {
      return because("hyphen-before-noun", edit.text(edit.at() - 1, edit.next()));
    }
    boolean joins =
        edit.right().contains("-")
            && !edit.wrong().contains("-")
            && edit.right().replace("-", "").equalsIgnoreCase(edit.wrong().replace(" ", ""));
    boolean alone = edit.rightIs("-");
    if (!joins
        || (alone && !edit.text(edit.at() - 1, edit.next() + 1).matches("\\p{Alnum}+-\\p{L}+"))) {
      return Optional.empty();
    }
    // The compound may have other hyphens, as "face-to-face" has.
    int start = alone ? edit.at() - 1 : edit.at();
    int end = alone ? edit.next() + 1 : edit.next();
    while (edit.tagIs(start - 1, "HYPH")) {
      start -= 2;
    }
    while (edit.tagIs(end, "HYPH")) {
      end += 2;
    }
    String compound = edit.text(start, end);
    if (Evidence.fold(compound).matches(COMPOUND_NUMBER)) {
      return because("number-with-hyphen", compound);
    }
    return because(
        edit.tagIs(end, "NNS?") && !edit.wordIs(start - 1, Syntax.BE)
            ? "hyphen-before-noun"
            : "hyphen-in-word",
        compound);
  }

  private Optional<Reason> marks() {
    boolean joinsClauses = Syntax.isClause(edit, edit.past(edit.next(), 1, "RB|,"));
    boolean isWide = edit.wrongIs("[，、。！？；：（）]") && edit.rightIs("\\p{Punct}");
    boolean isJoined = edit.wordIs(edit.next(), "because|since|so|although|which|and|but");
    return when(isWide, "wide-mark")
        .or(
            () ->
                when(
                    edit.wrongIs(";") && edit.rightIs(",?") && isJoined,
                    "no-semicolon-before-joiner",
                    edit.form(edit.next())))
        .or(() -> when(edit.rightIs(";") && edit.wrongIs(",?") && joinsClauses, "semicolon"))
        .or(
            () ->
                when(
                    edit.wrongIs(":")
                        && edit.rightIs("")
                        && edit.wordIs(
                            edit.at() - 1,
                            "as|like|including|includes?|both|are|is|were|was|of|to|for|dear"),
                    "no-colon",
                    edit.form(edit.at() - 1)))
        .or(() -> when(edit.rightIs(":") && edit.wrongIs("[,;.]?"), "colon"))
        .or(() -> when(edit.is(Operation.MISSING) && edit.rightIs("\""), "quotation-marks"));
  }
}
