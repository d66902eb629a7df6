package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.EnglishSpeller;

/** Which word of an English family is needed, and how an adjective compares. */
record EnglishWordForms(Evidence edit) {
  /** The first letters of the tags of each class of word, and the key of the class's name. */
  private static final Map<String, String> CLASSES =
      Map.of("NN", "term.noun", "VB", "term.verb", "JJ", "term.adjective", "RB", "term.adverb");

  private static final int SHORTEST_STEM = 3;
  private static final String NEGATIVE_PREFIX = "^(un|i[lmnr]|dis|non)";

  static Optional<Reason> reason(Evidence edit) {
    var forms = new EnglishWordForms(edit);
    if (edit.is(Operation.UNNECESSARY)) {
      return when(
          edit.wrongIs("more|most")
              && (edit.tagIs(edit.next(), "(JJ|RB)[RS]") || edit.wordIs(edit.next(), "f[au]rther")),
          "double-comparison",
          edit.form(edit.next()));
    }
    if (edit.is(Operation.MISSING)) {
      boolean compares = edit.first(edit.next(), edit.length(), i -> edit.wordIs(i, "than")) >= 0;
      return when(
          edit.rightIs("more") && compares && edit.tagIs(edit.next(), "JJ|RB"),
          "more-before-than",
          edit.form(edit.next()));
    }
    int graded = edit.last(0, edit.at(), i -> edit.tagIs(i, "(JJ|RB)R"));
    if (edit.wrongIs("that") && edit.rightIs("than") && graded >= 0) {
      return because("than-after-comparative", edit.form(graded));
    }
    String stem = Evidence.fold(edit.right()).replaceFirst(NEGATIVE_PREFIX, "");
    if (edit.wrongIs(NEGATIVE_PREFIX + Pattern.quote(stem))
        && edit.rightIs(NEGATIVE_PREFIX + "\\p{L}{4,}")
        && !edit.is(Category.ORTH)
        && !EnglishSpeller.isWord(edit.wrong())) {
      return when(Syntax.canBe(stem, "JJ|RB"), "negative-prefix", stem);
    }
    boolean dropsDegree = edit.wrongIs("(more|most) \\S+") && edit.rightIs("\\S+(er|est)");
    if (edit.is(Category.ADJ_FORM) || dropsDegree) {
      return forms.comparison();
    }
    if (edit.tagIs(edit.at(), "JJS?") && edit.wrong().equals(edit.right() + "s")) {
      return when(forms.isAdjective(), "adjective-has-no-plural");
    }
    return forms.isOneFamily()
        ? forms.adverb().or(forms::adjective).or(forms::noun).or(forms::wordClass)
        : Optional.empty();
  }

  /** "bored" against "boring", which taggers take for adjectives or for verbs. */
  static Optional<Reason> feeling(Evidence edit) {
    boolean describes =
        edit.tagIs(edit.at(), "JJ") || edit.wordIs(Syntax.governor(edit), Syntax.BE + "|feel|felt");
    if (!describes || !WordSet.FEELING.has(edit.wrong()) || !WordSet.FEELING.has(edit.right())) {
      return Optional.empty();
    }
    return when(edit.wrongIs(".*ing") && edit.rightIs(".*ed"), "ed-for-feeling")
        .or(() -> when(edit.wrongIs(".*ed") && edit.rightIs(".*ing"), "ing-for-cause"));
  }

  /** The tagger also takes "the principal office" and "rose twofold" for adjectives. */
  private boolean isAdjective() {
    int before = Syntax.governor(edit);
    boolean mayBeOther = Syntax.canBe(edit.wrong(), "NNS") || edit.tagIs(before, "VB[DN]|NNP");
    return !mayBeOther
        || (edit.tagIs(edit.next(), "NNS|JJ") && !edit.wordIs(before, "an?"))
        || edit.wordIs(before, Syntax.BE);
  }

  private boolean isOneFamily() {
    boolean sharesStem = edit.wrong().regionMatches(true, 0, edit.right(), 0, SHORTEST_STEM);
    boolean mayBeKin =
        edit.is(Category.SPELL, Category.NOUN, Category.VERB, Category.ADJ, Category.ADV)
            && !(edit.is(Category.SPELL)
                && Math.abs(edit.wrong().length() - edit.right().length()) <= 1)
            && edit.wrong().regionMatches(true, 0, edit.right(), 0, SHORTEST_STEM + 2);
    return edit.added().length() == 1
        && edit.removed().length() == 1
        && Syntax.canBe(edit.wrong(), ".*")
        && !edit.right().equalsIgnoreCase(edit.wrong() + "s")
        && !edit.wrong().equalsIgnoreCase(edit.right() + "s")
        && !edit.rightIs(".+ves")
        && ((edit.is(Category.MORPH) && sharesStem)
            || mayBeKin
            || (edit.right().length() > SHORTEST_STEM && edit.wrong().equals(edit.right() + "ure"))
            || (edit.wrongIs("good") && edit.rightIs("well")));
  }

  private Optional<Reason> comparison() {
    boolean isInflected = edit.added().length() == 1 && edit.tagIs(edit.at(), "(JJ|RB)[RS]");
    if (edit.wordIs(edit.next() - 2, "more|most")) {
      return when(edit.wrongIs("\\S+(er|est)"), "long-comparison", edit.form(edit.next() - 1));
    }
    if (edit.wrongIs("(more|most) \\S+|gooder|goodest|badd?er|badd?est")) {
      boolean canInflect =
          edit.added().length() == 1
              && Syntax.canBe(edit.right(), "(JJ|RB)[RS]")
              && (!edit.wrong().contains(" ")
                  || Syntax.isFormOf(edit.right(), edit.wrong().replaceFirst(".* ", ""))
                  || edit.wrong().endsWith(edit.right()));
      return when(canInflect, "short-comparison");
    }
    return when(
            isInflected && edit.wordIs(edit.next(), "than") && !edit.wrongIs(".*er"),
            "comparative-before-than")
        .or(
            () ->
                when(
                    edit.tagIs(edit.at(), "JJS")
                        && !edit.wrongIs(".+est")
                        && edit.wordIs(edit.at() - 1, "the")
                        && edit.first(edit.next(), edit.length(), i -> edit.wordIs(i, "two")) < 0,
                    "superlative"));
  }

  private Optional<Reason> adverb() {
    int at = edit.at();
    if (!edit.tagIs(at, "RB") || !edit.rightIs(".*ly|well") || !Syntax.canBe(edit.wrong(), "JJ")) {
      return Optional.empty();
    }
    int verb = edit.past(at - 1, -1, Syntax.NOUN_PHRASE + "|PRP|RB.?");
    int described = edit.tagIs(at + 1, "JJ|VB.?") ? at + 1 : verb;
    return when(
        edit.tagIs(described, "JJ|VB.?")
            && !edit.wordIs(described, Syntax.BE + "|" + Syntax.HAVE + "|do|does|did|'.*"),
        "adverb-for-verb",
        edit.form(described));
  }

  private Optional<Reason> adjective() {
    int at = edit.at();
    if (!edit.tagIs(at, "JJ")) {
      return Optional.empty();
    }
    return when(
        edit.tagIs(at + 1, "NNS?")
            && !edit.wrongIs("firstly")
            && !Syntax.canBe(edit.wrong(), "JJ.?|VBN")
            && EnglishSpeller.isWord(edit.wrong()),
        "adjective-for-noun",
        edit.form(at + 1));
  }

  private Optional<Reason> noun() {
    int before = edit.past(edit.at() - 1, -1, "JJ");
    return when(
        edit.wrongIs(".+ing")
            && !edit.rightIs(".+ing")
            && edit.tagIs(edit.at(), "NN")
            && edit.wordIs(before, "an?|the"),
        "noun-not-ing",
        edit.form(before));
  }

  /** Said only where the writer's word cannot be of the class that the place needs. */
  private Optional<Reason> wordClass() {
    String needed = edit.tag(edit.at()).replaceFirst("(..).*", "$1");
    String term = CLASSES.get(needed);
    return term == null
            || !isSurely(needed)
            || Syntax.canBe(edit.wrong(), needed + ".*")
            || (needed.equals("NN") && edit.wrongIs(".+ing")) // That can serve as a noun.
            || edit.rightIs("most|more|though|" + Syntax.INDEFINITE)
        ? Optional.empty()
        : Optional.of(new Reason("word-class", Map.of(), Map.of("class", term)));
  }

  /** The tagger is believed where the word has one class, or the word before it bears that out. */
  private boolean isSurely(String tag) {
    int before = edit.at() - 1;
    boolean isOpen = Syntax.canBe(edit.right(), "(?!" + tag + ")(NN|VB|JJ).*");
    boolean opensNoun =
        edit.tagIs(before, "DT|PRP\\$|POS|JJ.?|IN") && !edit.wordIs(before, "to|that");
    return Syntax.canBe(edit.right(), tag + ".*")
        && switch (tag) {
          case "NN" ->
              !edit.tagIs(edit.next(), "NN.*")
                  && (!isOpen || opensNoun)
                  && !Syntax.isFormOf(edit.wrong(), Evidence.fold(edit.right()));
          case "VB" ->
              !edit.wordIs(Syntax.governor(edit), Syntax.BE)
                  && (!isOpen || edit.tagIs(Syntax.governor(edit), "MD|TO|PRP|NNS|W.*"));
          case "JJ" ->
              !isOpen || edit.tagIs(edit.next(), "NN.*") || edit.tagIs(before, "VB.?|RB.?");
          default -> true;
        };
  }
}
