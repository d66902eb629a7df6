package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;

/** Offers the dictionary's spellings for words that it lacks, ranked in context by the network. */
final class Respelling {
  private static final int MOST_CANDIDATES = 4;

  /** Two words that start with so many of the same letters are taken for forms of one. */
  private static final int STEM = 4;

  private static final Set<Category> CONTENT =
      EnumSet.of(Category.NOUN, Category.VERB, Category.ADJ, Category.ADV);

  /** What the network makes of the sentence. */
  interface Judge {
    /** The probability that a word is wrong. */
    double suspicionOf(int word);

    /** The log of the probability that the decoder would write each in the sentence's place. */
    double[] logChancesOf(List<String> respelt);
  }

  private final Speller speller;
  private final Request request;
  private final Judge judge;
  private final Thresholds.Spelling weighing;
  private final List<Span> regional = new ArrayList<>();
  private final Map<Span, Double> misspelt = new LinkedHashMap<>();

  Respelling(Speller speller, Request request, Judge judge, List<Span> words) {
    this.speller = speller;
    this.request = request;
    this.judge = judge;
    weighing = request.thresholds().spelling();
    for (int i = 0; i < words.size(); i++) {
      sort(words.get(i), i);
    }
  }

  /**
   * The words that no dictionary has, less names and terms, each with the chance that it is wrong.
   */
  Map<Span, Double> misspelt() {
    return misspelt;
  }

  /** Respellings of the words that are not {@code settled} already. */
  List<Change> besides(List<Span> settled) {
    Predicate<Span> isOpen = word -> settled.stream().noneMatch(word::overlaps);
    var changes = new ArrayList<Change>();
    regional.stream().filter(isOpen).forEach(word -> inVariant(word).ifPresent(changes::add));
    misspelt.forEach(
        (word, suspicion) -> {
          if (isOpen.test(word) && suspicion >= request.leastConfidence()) {
            ranked(word, suspicion).ifPresent(changes::add);
          }
        });
    return changes;
  }

  /**
   * Whether an edit puts a word with a meaning of its own, and no likeness, in the place of one
   * that the dictionary can respell. A decoder that cannot read "surrond" guesses "annoy".
   */
  boolean isMisreadBy(Edit edit) {
    if (!misspelt.containsKey(edit.span()) || !CONTENT.contains(edit.type().category())) {
      return false;
    }
    List<String> meant = speller.suggestions(edit.original(), request.variant());
    return !meant.isEmpty()
        && Stream.concat(Stream.of(edit.original()), meant.stream())
            .noneMatch(word -> word.regionMatches(true, 0, edit.replacement(), 0, STEM));
  }

  /** The dictionary's best few, in its own order. */
  List<String> candidatesFor(Span word) {
    return speller.suggestions(word.of(request.sentence()), request.variant()).stream()
        .limit(MOST_CANDIDATES)
        .toList();
  }

  private void sort(Span span, int index) {
    String word = span.of(request.sentence());
    Variant variant = request.variant();
    if (speller.accepts(word, variant) || speller.isCoined(word, variant)) {
      return;
    }
    boolean mayBeName = index > 0 && Scraps.isCapitalised(word);
    if (!speller.accepts(word, Variant.ANY)) {
      double byLook = speller.chanceOfSlip(word, variant);
      double suspicion = Math.max(byLook, judge.suspicionOf(index));
      if (suspicion >= weighing.suspicion() && (byLook > 0 || !mayBeName)) {
        misspelt.put(span, suspicion);
      }
    } else if (!mayBeName) {
      regional.add(span);
    }
  }

  private Optional<Change> inVariant(Span span) {
    String word = span.of(request.sentence());
    return speller.suggestions(word, request.variant()).stream()
        .filter(other -> speller.areVariants(word, other))
        .findFirst()
        .map(other -> new Change(span, other, 0.99));
  }

  private Optional<Change> ranked(Span span, double suspicion) {
    String sentence = request.sentence();
    var weights = new LinkedHashMap<String, Double>();
    List<String> candidates = candidatesFor(span);
    double[] fits =
        candidates.size() < 2
            ? new double[candidates.size()]
            : judge.logChancesOf(
                candidates.stream()
                    .map(each -> new Change(span, each, 1).applyTo(sentence))
                    .toList());
    for (String candidate : candidates) {
      double fit = fits[weights.size()];
      weights.put(
          candidate,
          Math.exp(weighing.networkWeight() * fit - weighing.rankCost() * weights.size()));
    }
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    List<Map.Entry<String, Double>> best =
        weights.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .toList();
    return best.stream()
        .findFirst()
        .map(
            first ->
                new Change(
                    span,
                    first.getKey(),
                    suspicion * first.getValue() / total,
                    best.stream().skip(1).limit(3).map(Map.Entry::getKey).toList(),
                    true));
  }
}
