package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.english.EnglishSpeller;
import org.construe.inventory.english.Lexicon;
import org.construe.inventory.text.Splice;

/**
 * Reasons for English spelling, from the letters in which two words differ.
 *
 * @param start how many letters they share before those
 */
record EnglishSpelling(String wrong, String right, int start, String removed, String added) {
  private static final String WORD = "\\p{L}+(n't)?";
  private static final String SMALL_WORD = "IN|TO|CC|DT|PRP\\$?|MD|W.*";

  /** For a word that the dictionary lacks, or one of the other variant. */
  static Optional<Reason> reason(Evidence edit) {
    if (!isRespelt(edit)) {
      return Optional.empty();
    }
    EnglishSpelling letters = between(edit);
    if (edit.is(Category.SPELL)
        && EnglishSpeller.shared().areVariants(letters.wrong, letters.right)) {
      return because("other-variant");
    }
    if (EnglishSpeller.isWord(edit.wrong())) {
      return Optional.empty();
    }
    if (isOtherName(edit)) {
      return because("lookalike");
    }
    // A name that the dictionary lacks is often nearest to an ordinary word.
    boolean mayBeName = edit.tagIs(edit.at(), "NNP") && EnglishSpeller.isWord(letters.right);
    return letters.ending().or(() -> mayBeName ? Optional.empty() : letters.letters());
  }

  /** For such a word, where no letter can be blamed. */
  static Optional<Reason> unknown(Evidence edit) {
    if (!isRespelt(edit) || EnglishSpeller.isWord(edit.wrong())) {
      return Optional.empty();
    }
    boolean addsS =
        edit.wrong().equals(edit.right() + "s")
            && !edit.wordIs(edit.next(), "'")
            && !Syntax.canBe(edit.right(), "VB|DT")
            && Lexicon.shared().forms(Evidence.fold(edit.right()), "NNS").stream()
                .noneMatch(form -> form.endsWith("s"));
    return when(addsS, "no-form-with-s")
        .or(() -> when(edit.is(Category.SPELL), "misspelt"))
        .or(() -> when(edit.wrong().matches("\\p{Ll}{3,}"), "not-a-word"));
  }

  private static boolean isRespelt(Evidence edit) {
    return edit.wrongIs(WORD) && edit.rightIs(WORD) && !edit.is(Category.ORTH);
  }

  /**
   * For a real word that is a letter away from the right one, and could not stand in its place:
   * "os" for "of" is no preposition to learn.
   */
  static Optional<Reason> slip(Evidence edit) {
    if (!edit.wrongIs("\\p{L}+") || !edit.rightIs("\\p{L}{2,}") || edit.is(Category.ORTH)) {
      return Optional.empty();
    }
    boolean fits = Syntax.canBe(edit.wrong(), edit.tag(edit.at()).replaceFirst("(..).*", "$1.*"));
    boolean isSmall = edit.tagIs(edit.at(), SMALL_WORD) || edit.rightIs("is|be|has|not");
    return when(
        isSmall
            && !fits
            && !Syntax.isFormOf(edit.wrong(), Evidence.fold(edit.right()))
            && !edit.wrongIs("that|what|cant|its|it|no")
            && !(edit.wrongIs("then") && edit.rightIs("the"))
            && between(edit).isOneKeystroke(),
        "typing-slip");
  }

  /** For a real word that looks like the right one. */
  static Optional<Reason> lookalike(Evidence edit) {
    if (edit.is(Category.SPELL) && Syntax.isFormOf(edit.wrong(), Evidence.fold(edit.right()))) {
      return because("any-replaced-morph"); // The tagger has not seen that they are one verb.
    }
    if (edit.wrongIs("ma[kd](e[sd]?|ing)|its|cant|almost")
        || edit.right().equals(edit.wrong() + "s")) {
      return when(
          edit.is(Category.SPELL),
          "any-other-word"); // These are chosen or inflected wrongly, and not mistyped.
    }
    boolean areUnrelated = edit.is(Category.NOUN, Category.VERB, Category.ADJ);
    boolean areClose =
        edit.wrongIs("\\p{L}{3,}")
            && (between(edit).isOneKeystroke() || between(edit).differsInVowels());
    boolean onlyAffix =
        Math.abs(edit.wrong().length() - edit.right().length()) > 1
            && (edit.wrong().startsWith(edit.right())
                || Evidence.fold(edit.wrong()).endsWith(Evidence.fold(edit.right()))
                || edit.right().endsWith(edit.wrong()));
    return when(
        (edit.is(Category.SPELL)
                && edit.removed().length() <= 2
                && !onlyAffix
                && !(edit.wrongIs(".+tion") && edit.rightIs(".+ting")))
            || (areUnrelated && areClose),
        EnglishSpeller.isWord(edit.wrong()) ? "lookalike" : "misspelt");
  }

  /** "italian" for "Italy" lacks only its capital to be a word, and is no misspelling of that. */
  private static boolean isOtherName(Evidence edit) {
    String wrong = edit.wrong();
    String capitalised = Character.toUpperCase(wrong.charAt(0)) + wrong.substring(1);
    return Character.isUpperCase(edit.right().charAt(0))
        && edit.tagIs(edit.at(), "NNP|JJ")
        && EnglishSpeller.isWord(capitalised)
        && edit.rightIs("[a-z]+");
  }

  private static EnglishSpelling between(Evidence edit) {
    String wrong = Evidence.fold(edit.wrong());
    String right = Evidence.fold(edit.right());
    Splice change = Splice.between(wrong, right);
    return new EnglishSpelling(
        wrong, right, change.span().start(), change.span().of(wrong), change.inserted());
  }

  private Optional<Reason> ending() {
    return when(wrong.matches(".*[^aeiou]y(e?s|ed|er|est)") && added.matches("ie?"), "y-to-i")
        .or(
            () ->
                when(
                    wrong.endsWith("eing")
                        && drops("e")
                        && start == right.length() - 3
                        && Syntax.canBe(right.substring(0, start) + "e", "VB"),
                    "drop-e"));
  }

  private Optional<Reason> letters() {
    if (!isOneKeystroke() || added.equals("'")) {
      return Optional.empty();
    }
    if (added.isEmpty()
        && removed.matches("[ds]")
        && start == right.length()
        && !right.endsWith(removed)) {
      return Optional.empty(); // The ending was meant, so the letter is no slip of the finger.
    }
    String before = start == 0 ? "" : right.substring(start - 1, start);
    if (removed.isEmpty()) {
      return because(added.equals(before) ? "double-letter" : "missing-letter", added);
    }
    if (added.isEmpty()) {
      return because(
          removed.equals(before) && !right.contains(removed + removed)
              ? "single-letter"
              : "extra-letter",
          removed);
    }
    return Optional.of(
        new Reason(
            isSwap() ? "swapped-letters" : "wrong-letter",
            Map.of("removed", removed, "added", added),
            Map.of()));
  }

  private boolean drops(String letter) {
    return added.isEmpty() && removed.equals(letter);
  }

  private boolean isOneKeystroke() {
    return Math.max(removed.length(), added.length()) == 1 || isSwap();
  }

  /** As "pick" does from "peak". */
  private boolean differsInVowels() {
    UnaryOperator<String> consonants = word -> word.replaceAll("(?<=.)[aeiou]|c(?=k)", "");
    return consonants.apply(wrong).equals(consonants.apply(right));
  }

  private boolean isSwap() {
    return removed.length() == 2 && new StringBuilder(removed).reverse().toString().equals(added);
  }
}
