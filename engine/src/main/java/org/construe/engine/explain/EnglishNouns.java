package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import java.util.regex.Pattern;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.Lexicon;

/** Reasons for English articles, and for the number of a noun. */
final class EnglishNouns {
  private static final String MODIFIER = "JJ.?|RB|HYPH";
  private static final String SEVERAL =
      "many|several|these|those|both|few|various|numerous|two|three|four|five|six|seven|eight|nine"
          + "|ten|eleven|twelve|.+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|[2-9]|[1-9]\\d\\d?";

  /** Abbreviations and numbers are not here: their spelling does not show how they are said. */
  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "(?!eu|ewe|onc?e$|uni(?![mn]|de)|u[bkrstv][aeiou]|ukr|unan)[aeiou].*|(hour|hono|hones|heir).*");

  private EnglishNouns() {}

  static Optional<Reason> reason(Change change) {
    if (change.is(Category.NOUN_NUM, Category.NOUN_INFL)) {
      return change.added().length() == 1 ? number(change) : Optional.empty();
    }
    if (change.wrongIs("an?") && change.rightIs("an?")) {
      return sound(change);
    }
    if (change.is(Operation.MISSING) && change.rightIs("the")) {
      return when(
          change.tagIs(change.next(), "JJS|RBS") && headFrom(change, change.next() + 1) >= 0,
          "the-before-superlative",
          superlative(change));
    }
    int noun = headFrom(change, change.next());
    return noun < 0 ? Optional.empty() : determiner(change, noun);
  }

  /** The last noun of the phrase whose adjectives start at this index, or -1. */
  static int headFrom(Change change, int start) {
    int first = change.past(start, 1, MODIFIER);
    int end = change.past(first, 1, "NNS?");
    return end > first && !change.tagIs(end, "POS|HYPH|NNPS?") ? end - 1 : -1;
  }

  private static String superlative(Change change) {
    int start = change.next();
    return change.wordIs(start, "most|least") ? change.text(start, start + 2) : change.form(start);
  }

  private static Optional<Reason> sound(Change change) {
    String next = change.form(change.next());
    boolean vowel = VOWEL_SOUND.matcher(Change.fold(next)).matches();
    return when(
        next.matches("[A-Za-z][a-z]+") && vowel == change.rightIs("an"),
        vowel ? "an-before-vowel" : "a-before-consonant",
        next);
  }

  private static Optional<Reason> determiner(Change change, int noun) {
    String cue = change.form(noun);
    boolean plural = change.tagIs(noun, "NNS");
    boolean uncountable = !plural && Lexicon.shared().isUncountable(cue);
    if (change.is(Operation.MISSING)) {
      boolean quantifies = change.wordIs(change.next(), "few|little|lot|bit");
      return when(
          change.rightIs("an?") && !plural && !uncountable && !quantifies,
          "article-for-singular",
          cue);
    }
    if (change.is(Operation.UNNECESSARY)) {
      return when(
          change.wrongIs("an?")
              && (plural || uncountable)
              && !change.wordIs(change.next(), "few|little"),
          plural ? "no-article-for-plural" : "no-article-for-uncountable",
          cue);
    }
    if (plural) {
      return when(
          change.wrongIs("this|that|much|little|less|another")
              && change.rightIs("these|those|many|few|fewer|other"),
          "determiner-for-plural",
          cue);
    }
    if (change.wrongIs("many|few|fewer") && change.rightIs("much|little|less")) {
      return because("determiner-for-uncountable", cue);
    }
    return when(
        change.wrongIs("these|those") && change.rightIs("this|that"),
        "determiner-for-singular",
        cue);
  }

  private static Optional<Reason> number(Change change) {
    Lexicon lexicon = Lexicon.shared();
    String lemma = lexicon.lemma(change.target().words().get(change.at()));
    boolean plural = change.tagIs(change.at(), "NNS");
    if (!plural && lexicon.isUncountable(change.right()) && change.wrongIs(".*s")) {
      return because("uncountable", "");
    }
    if (change.is(Category.NOUN_INFL)) {
      return when(plural && !change.rightIs(".*s"), "irregular-plural", lemma);
    }
    if (change.tagIs(change.next(), "NN.*|POS|HYPH")) {
      return Optional.empty();
    }
    int before = change.at() - 1;
    while (change.tagIs(before, MODIFIER + "|NN") && !change.wordIs(before, SEVERAL)) {
      before--;
    }
    if (!plural) {
      return when(
          change.wordIs(before, "an?|one|each|every|another|this"),
          "singular-after-one",
          change.form(before));
    }
    int of = change.tagIs(before, "DT|PRP\\$") ? before - 1 : before;
    if (change.wordIs(of, "of") && change.wordIs(of - 1, "one")) {
      return because("plural-after-one-of", "");
    }
    return when(change.wordIs(before, SEVERAL), "plural-after-number", change.form(before));
  }
}
