package org.construe.inventory.english;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.edits.Likeness;

/** Gives an English edit its type. One word for another is left to {@link Substitution}. */
final class Classifier {
  static final Set<String> CLITICS = Set.of("'d", "'ll", "'m", "'re", "'s", "'ve", "n't");
  private static final Set<Category> VERB_GROUP = EnumSet.of(Category.PART, Category.VERB);
  private static final Set<Set<String>> AGREEING =
      Set.of(
          Set.of("do", "does"), Set.of("have", "has"), Set.of("are", "is"), Set.of("were", "was"));

  private Classifier() {}

  static ErrorType classify(EditSide before, EditSide after) {
    if (before.size() == 0) {
      return new ErrorType(Operation.MISSING, alone(after));
    }
    if (after.size() == 0) {
      return new ErrorType(Operation.UNNECESSARY, alone(before));
    }
    boolean single = before.size() == 1 && after.size() == 1;
    if (!single && before.last().form().equalsIgnoreCase(after.last().form())) {
      // In "Bus" to "The bus", the case only follows from the real error.
      return classify(before.withoutLast(), after.withoutLast());
    }
    Category category;
    if (before.letters().equals(after.letters())) {
      category = Category.ORTH;
    } else if (before.letters().replaceAll("[´`]", "'").equals(after.letters())) {
      category = Category.PUNCT; // An accent was typed for an apostrophe.
    } else if (isReordering(before, after)) {
      category = Category.WO;
    } else {
      category = single ? new Substitution(before, after).category() : several(before, after);
    }
    return new ErrorType(Operation.REPLACED, category);
  }

  private static Category alone(EditSide phrase) {
    if (phrase.size() == 1) {
      if (phrase.first().xpos().equals("POS")) {
        return Category.NOUN_POSS;
      }
      if (CLITICS.contains(phrase.letters())) {
        return Category.CONTR;
      }
      if (phrase.letters().equals("to") && phrase.classes().contains(Category.PART)) {
        return Category.VERB_FORM;
      }
    }
    return phrase.size() > 0 && phrase.isAuxiliary()
        ? Category.VERB_TENSE
        : commonClass(phrase.classes());
  }

  private static Category several(EditSide before, EditSide after) {
    Set<Category> classes = EnumSet.copyOf(before.classes());
    classes.addAll(after.classes());
    boolean sameHead = before.lastLemma().equals(after.lastLemma());
    if (isContraction(before, after) || isContraction(after, before)) {
      return Category.CONTR;
    }
    if (shortensAnotherVerb(before, after)) {
      return Category.VERB_SVA;
    }
    if (misspellsShortForm(before, after)) {
      return Category.SPELL;
    }
    if (isPossessive(before, after) || isPossessive(after, before)) {
      return Category.NOUN_POSS;
    }
    if (isGerundOf(before, after) || isGerundOf(after, before)) {
      return Category.VERB_FORM;
    }
    if (before.isAuxiliary() && after.isAuxiliary()) {
      return Category.VERB_TENSE;
    }
    if (sameHead && VERB_GROUP.containsAll(classes)) {
      return classes.contains(Category.PART) ? Category.VERB_FORM : Category.VERB_TENSE;
    }
    if (sameHead && (isGraded(before) || isGraded(after))) {
      return Category.ADJ_FORM;
    }
    return commonClass(classes);
  }

  private static Category commonClass(Set<Category> classes) {
    if (classes.size() == 1) {
      return classes.iterator().next();
    }
    return classes.equals(VERB_GROUP) ? Category.VERB : Category.OTHER;
  }

  private static boolean isReordering(EditSide before, EditSide after) {
    return before.folded().stream()
        .sorted()
        .toList()
        .equals(after.folded().stream().sorted().toList());
  }

  /** "do n't" against "dont", or "it 's" against "its". */
  private static boolean isContraction(EditSide marked, EditSide plain) {
    return CLITICS.contains(EditSide.fold(marked.last()))
        && EditSide.classOf(marked.first()) != Category.NOUN
        && marked.letters().replace("'", "").equals(plain.letters());
  }

  /** "did'nt" or "arent't", which is one word, for a short negative, which is two. */
  private static boolean misspellsShortForm(EditSide wrong, EditSide right) {
    return wrong.size() == 1
        && right.size() == 2
        && EditSide.fold(right.last()).equals("n't")
        && Likeness.of(wrong.letters(), right.letters()) > Substitution.MISSPELT
        && !EnglishSpeller.isWord(wrong.first().form());
  }

  /** "havent" for "hasn't": beside the lost apostrophe, the verb does not agree. */
  private static boolean shortensAnotherVerb(EditSide wrong, EditSide right) {
    String written = wrong.letters().replaceFirst("'?n'?t$", "");
    return wrong.size() == 1
        && right.letters().endsWith("n't")
        && AGREEING.contains(Set.copyOf(List.of(written, EditSide.fold(right.first()))));
  }

  private static boolean isPossessive(EditSide marked, EditSide other) {
    Lexicon lexicon = Lexicon.shared();
    return marked.size() == 2
        && Set.of("'s", "'").contains(EditSide.fold(marked.last()))
        && EditSide.classOf(marked.first()) == Category.NOUN
        && (lexicon.lemma(marked.first()).equals(lexicon.lemma(other.first()))
            || marked.letters().replace("'", "").equals(other.letters()));
  }

  /** "swimming" against "swim" or "to swim". The tagger often takes a gerund for a noun. */
  static boolean isGerundOf(EditSide gerund, EditSide verb) {
    return gerund.size() == 1
        && (verb.size() == 1 || verb.withoutLast().letters().equals("to"))
        && EditSide.classOf(verb.last()) == Category.VERB
        && Lexicon.shared().forms(verb.lastLemma(), "VBG").contains(gerund.letters());
  }

  private static boolean isGraded(EditSide phrase) {
    return phrase.size() == 2 && Set.of("more", "most").contains(EditSide.fold(phrase.first()));
  }
}
