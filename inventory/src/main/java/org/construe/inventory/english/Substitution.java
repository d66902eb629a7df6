package org.construe.inventory.english;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.Likeness;
import org.construe.inventory.language.Variant;

/**
 * The category of one word put for another. The corrected word's tag is trusted over the writer's,
 * since a tagger is at its worst on errors.
 */
final class Substitution {
  private static final Set<Category> CONTENT =
      EnumSet.of(Category.ADJ, Category.ADV, Category.NOUN, Category.VERB);

  /** What is left of a modal before "n't". */
  private static final Map<String, String> CLIPPED =
      Map.of("ca", "can", "sha", "shall", "wo", "will");

  private static final Pattern DERIVATION =
      Pattern.compile(
          "(?<=.{3})(e|y|i?e?s|i?ed|ing|i?ly|i?e?r|or|i?ness|i?ty|ment|[ai]?t?ion|[ae]n(t|ce|cy)"
              + "|i?al|ic|i?ous|i?ful|less|[ai]ble|(at)?ive|is[mt]|i[sz]e|ate|ish|i?an|th|ship|dom)$");

  static final double MISSPELT = 0.55;
  private static final double CONFUSED = 0.74;

  private final Lexicon lexicon = Lexicon.shared();
  private final EditSide before;
  private final EditSide after;
  private final String wrong;
  private final String right;
  private final Category wrongClass;
  private final Category rightClass;

  Substitution(EditSide before, EditSide after) {
    this.before = before;
    this.after = after;
    wrong = before.letters();
    right = after.letters();
    wrongClass = EditSide.classOf(before.first());
    rightClass = EditSide.classOf(after.first());
  }

  Category category() {
    return clitic()
        .or(this::number)
        .or(this::spelling)
        .or(this::inflection)
        .or(this::derivation)
        .orElseGet(this::choice);
  }

  private Optional<Category> clitic() {
    if (eitherIsTagged("POS")) {
      return Optional.of(Category.NOUN_POSS);
    }
    if (wrong.matches("'[a-z]{3,}") && isAlphabetic(right) && right.length() >= wrong.length()) {
      return Optional.of(Category.CONTR);
    }
    if (CLIPPED.containsKey(wrong) || CLIPPED.containsKey(right)) {
      boolean sameModal =
          CLIPPED.getOrDefault(wrong, wrong).equals(CLIPPED.getOrDefault(right, right));
      return Optional.of(sameModal ? Category.CONTR : Category.VERB_TENSE);
    }
    boolean contracted = Classifier.CLITICS.contains(wrong) || Classifier.CLITICS.contains(right);
    return contracted && wrongClass == rightClass ? Optional.of(Category.CONTR) : Optional.empty();
  }

  /** The tagger calls "million" a number and "millions" a noun, so they seem to share nothing. */
  private Optional<Category> number() {
    if (wrong.matches("\\d+,\\d+") && right.equals(wrong.replace(',', '.'))) {
      return Optional.of(Category.PUNCT);
    }
    boolean differInNumber = wrong.equals(right + "s") || right.equals(wrong + "s");
    return differInNumber && wrong.matches(Numbers.ROUND + "s?")
        ? Optional.of(Category.NOUN_NUM)
        : Optional.empty();
  }

  private Optional<Category> spelling() {
    EnglishSpeller speller = EnglishSpeller.shared();
    if (Likeness.of(wrong, right) > MISSPELT && speller.areVariants(wrong, right)) {
      return Optional.of(Category.SPELL);
    }
    if (!isAlphabetic(wrong) || speller.accepts(before.first().form(), Variant.ANY)) {
      return Optional.empty();
    }
    if (isRegularFormOf(after.lastLemma())) {
      return Optional.of(
          switch (rightClass) {
            case NOUN -> Category.NOUN_INFL;
            case VERB -> Category.VERB_INFL;
            case ADJ -> wrong.matches(".*(er|est)") ? Category.ADJ_FORM : Category.MORPH;
            default -> Category.MORPH;
          });
    }
    return Optional.of(Likeness.of(wrong, right) > MISSPELT ? Category.SPELL : rightClass);
  }

  /** Whether the writer put a regular ending on the lemma: "buyed", "childs", "stoped". */
  private boolean isRegularFormOf(String lemma) {
    String stem = Pattern.quote(lemma.substring(0, lemma.length() - 1));
    String last = Pattern.quote(lemma.substring(lemma.length() - 1));
    String joint = lemma.endsWith("e") ? "e?" : "(" + last + "){1,2}";
    String endings = rightClass == Category.ADJ ? "(s|er|est)" : "(s|es|ed|ing)";
    return wrong.matches(stem + joint + endings);
  }

  private Optional<Category> inflection() {
    if (Classifier.isGerundOf(after, before) || isPlainAfterHelper()) {
      return Optional.of(Category.VERB_FORM);
    }
    String lemma = after.lastLemma();
    List<String> tags =
        lexicon.readings(wrong).stream()
            .filter(reading -> reading.lemma().equalsIgnoreCase(lemma))
            .map(Lexicon.Reading::tag)
            .toList();
    if (tags.isEmpty() || !CONTENT.contains(rightClass)) {
      return Optional.empty();
    }
    if (rightClass == Category.NOUN && hiddenVerbs().isMainVerb(after.range().from())) {
      return Optional.of(Category.VERB_SVA);
    }
    String rightTag = after.first().xpos();
    if (tags.stream().noneMatch(tag -> tag.regionMatches(0, rightTag, 0, 2))) {
      return Optional.of(Category.MORPH);
    }
    return Optional.of(
        switch (rightClass) {
          case NOUN -> isNumberPair(lemma) ? nounNumber(lemma) : Category.MORPH;
          case VERB -> verb(tags);
          default -> Category.ADJ_FORM;
        });
  }

  /** "Does your brother likes" is a verb's form, whatever the tagger makes of "like". */
  private boolean isPlainAfterHelper() {
    return lexicon.readings(wrong).stream()
            .anyMatch(reading -> reading.tag().startsWith("VB") && reading.lemma().equals(right))
        && hiddenVerbs().helperOf(after.range().from()) >= 0;
  }

  private HiddenVerbs hiddenVerbs() {
    return new HiddenVerbs(after.sentence().words());
  }

  private boolean isNumberPair(String lemma) {
    return wrong.equals(lemma) || right.equals(lemma) || after.first().xpos().endsWith("S");
  }

  private Category nounNumber(String lemma) {
    return right.equals(lemma) && lexicon.isUncountable(lemma)
        ? Category.NOUN_INFL
        : Category.NOUN_NUM;
  }

  private Category verb(List<String> wrongTags) {
    String rightTag = after.first().xpos();
    if (Set.of(wrong, right).equals(Set.of("was", "were"))) {
      return Category.VERB_SVA;
    }
    if (rightTag.equals("MD")) {
      return Category.VERB_TENSE;
    }
    boolean wrongIsParticiple =
        wrongTags.contains("VBG") || wrongTags.stream().allMatch("VBN"::equals);
    if (wrongIsParticiple
        || Set.of("VBG", "VBN").contains(rightTag)
        || (rightTag.equals("VB") && before.isGoverned() && after.isGoverned())) {
      return Category.VERB_FORM;
    }
    boolean isOnlyPast = lexicon.tags(right).stream().allMatch(tag -> tag.matches("VB[DN]"));
    if (rightTag.equals("VBD") || wrongTags.contains("VBD") || isOnlyPast) {
      return Category.VERB_TENSE;
    }
    return wrong.equals("be") || right.equals("be") ? Category.VERB_FORM : Category.VERB_SVA;
  }

  private Optional<Category> derivation() {
    boolean related =
        CONTENT.contains(wrongClass)
            && CONTENT.contains(rightClass)
            && root(wrong).equals(root(right));
    return related ? Optional.of(Category.MORPH) : Optional.empty();
  }

  private static String root(String word) {
    String shorter = DERIVATION.matcher(word).replaceFirst("");
    return shorter.equals(word) ? word.replaceFirst("(.)\\1$", "$1") : root(shorter);
  }

  /** The writer chose another real word. */
  private Category choice() {
    if (before.isAuxiliary() && after.isAuxiliary()) {
      return Category.VERB_TENSE;
    }
    if (wrongClass == rightClass) {
      return rightClass;
    }
    Set<Category> classes = EnumSet.of(wrongClass, rightClass);
    if (classes.equals(EnumSet.of(Category.PART, Category.PREP))) {
      return eitherIsTagged("RP") ? Category.PART : Category.PREP;
    }
    if (classes.equals(EnumSet.of(Category.DET, Category.PRON))) {
      return rightClass;
    }
    if (classes.contains(Category.DET) && (eitherIsTagged("CD") || eitherIsQuantifier())) {
      return Category.DET;
    }
    if (!isAlphabetic(wrong) || !isAlphabetic(right)) {
      return Category.OTHER;
    }
    boolean grammatical =
        Collections.disjoint(classes, Set.of(Category.ADJ, Category.NOUN, Category.VERB));
    if (!grammatical && Likeness.of(wrong, right) > CONFUSED) {
      return Category.SPELL;
    }
    return CONTENT.containsAll(classes) ? rightClass : Category.OTHER;
  }

  private boolean eitherIsQuantifier() {
    Set<String> quantifiers = Set.of("other", "many", "much", "few", "several");
    return quantifiers.contains(wrong) || quantifiers.contains(right);
  }

  private boolean eitherIsTagged(String tag) {
    return before.first().xpos().equals(tag) || after.first().xpos().equals(tag);
  }

  private static boolean isAlphabetic(String word) {
    return word.chars().allMatch(Character::isLetter);
  }
}
