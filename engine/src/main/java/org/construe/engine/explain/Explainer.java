package org.construe.engine.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.construe.engine.explain.Catalogue.Entry;
import org.construe.engine.report.Explanation;
import org.construe.engine.report.ExplanationKey;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Language;

/**
 * Tells a learner why an edit is suggested. A specific reason is given only where the sentence
 * shows evidence for it; otherwise the explanation says what is true of the whole error type.
 * Thread-safe.
 */
public final class Explainer {
  private static final Map<Language, Explainer> BY_LANGUAGE = new ConcurrentHashMap<>();

  private static final ErrorType REWORDING = ErrorType.parse("R:OTHER");

  private final String language;
  private final Grammar grammar;
  private final Catalogue catalogue;
  private final List<Function<Evidence, Optional<Reason>>> rules;

  private Explainer(Language language) {
    this.language = language.code();
    grammar = language.grammar();
    catalogue = Catalogue.of(language.code());
    rules = language.supplement(Reasoning.class).rules(Confusions.of(language.code()));
  }

  /** Each language's is read once. */
  public static Explainer of(Language language) {
    return BY_LANGUAGE.computeIfAbsent(language, Explainer::new);
  }

  /** For a correction that is known to be right. */
  public Explanation explain(
      Sentence source, Sentence target, Difference difference, ErrorType type) {
    return explain(source, target, difference, type, 1);
  }

  /** A doubtful edit is given no reason that holds only if the edit is right. */
  public Explanation explain(
      Sentence source, Sentence target, Difference difference, ErrorType type, double confidence) {
    Evidence edit = Evidence.of(source, target, difference, type);
    Optional<Reason> found =
        rules.stream()
            .flatMap(rule -> rule.apply(edit).stream())
            .filter(each -> catalogue.named(each.name()).leastConfidence() <= confidence)
            .findFirst();
    var bare =
        new Difference(withoutMarks(source, edit.removed()), withoutMarks(target, edit.added()));
    if (found.isEmpty()
        && type.category() == Category.OTHER
        && !bare.equals(new Difference(edit.removed(), edit.added()))
        && isOneWord(bare)) {
      return explain(source, target, bare, grammar.classify(source, target, bare), confidence);
    }
    Reason reason =
        found.orElseGet(
            () ->
                new Reason(
                    catalogue.generalFor(edit.isRewording() ? REWORDING : type).name(),
                    Map.of(),
                    Map.of()));
    Entry entry = catalogue.named(reason.name());
    var words = new HashMap<>(Map.of("wrong", edit.wrong(), "right", edit.right()));
    words.putAll(reason.words());
    ExampleSentence example =
        exampleOf(entry, edit, found.isPresent() && !reason.name().equals(Confusions.NAME));
    return Explanation.of(
        new ExplanationKey(language, entry.heading(), entry.name(), words, reason.terms()),
        example.wrongSentence(),
        example.rightSentence());
  }

  /** In "Finaly" to "Finally,", the word is what needs a reason. */
  private static WordRange withoutMarks(Sentence sentence, WordRange range) {
    IntPredicate isMark = word -> sentence.words().get(word).form().matches("[,;:.]");
    int from = !range.isEmpty() && isMark.test(range.from()) ? range.from() + 1 : range.from();
    int to = range.to() > from && isMark.test(range.to() - 1) ? range.to() - 1 : range.to();
    return new WordRange(from, to);
  }

  /** One word comes, goes or changes, or else is parted in two, as in "every day". */
  private static boolean isOneWord(Difference difference) {
    int removed = difference.source().length();
    int added = difference.target().length();
    return removed + added == 1 || (Math.min(removed, added) == 1 && removed + added <= 3);
  }

  /** Whether a reason blames one word's own shape, about which no frame has anything to teach. */
  public static boolean blamesWordAlone(Explanation explanation) {
    ExplanationKey key = explanation.key();
    return key != null
        && (key.heading().matches("spelling|short-form|apostrophe")
            || key.name()
                .matches(
                    "no-article-for-plural|adjective-has-no-plural|(subject|object)-form|no-form-with-s"));
  }

  /** The name of the reason for a space that is missing after the mark in these words. */
  public static String spaceAfter(String words) {
    return words.matches(".*[.!?].*") ? "space-between-sentences" : "space-after";
  }

  /** Help with a word that is underlined, but for which there is no correction. */
  public Explanation forFlag(String word) {
    return byRule("flag", word, "");
  }

  /** The reason of this name, for what a rule has found with no need of a sentence's evidence. */
  public Explanation byRule(String name, String wrong, String right) {
    return byRule(name, Map.of("wrong", wrong, "right", right));
  }

  /** For a misspelt word that may stand for either of two. */
  public Explanation forEitherSpelling(String wrong, String right, String other) {
    return byRule("misspelt-either", Map.of("wrong", wrong, "right", right, "cue", other));
  }

  private Explanation byRule(String name, Map<String, String> words) {
    Entry entry = catalogue.named(name);
    return Explanation.of(
        new ExplanationKey(language, entry.heading(), entry.name(), words, Map.of()), "", "");
  }

  /** An example has the same error: it changes the same words, or else it breaks the same rule. */
  private static ExampleSentence exampleOf(Entry entry, Evidence edit, boolean isOneRule) {
    return entry.examples().stream()
        .filter(example -> example.changes(edit.wrong(), edit.right()))
        .findFirst()
        .or(() -> entry.examples().stream().filter(_ -> isOneRule).findFirst())
        .orElse(ExampleSentence.NONE);
  }
}
