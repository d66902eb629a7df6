package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;

/** Offers the dictionary's spellings for words that it lacks, ranked in context by the network. */
final class Respelling {
  private static final int MOST_CANDIDATES = 4;

  /** Where a guess of the decoder's stands if the dictionary does not suggest it at all. */
  private static final int UNLISTED_RANK = 8;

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

  /**
   * Respellings of the words that are not {@code settled} already. The decoder's own {@link
   * #isGuess guesses} compete with the dictionary's.
   */
  List<Change> besides(List<Span> settled, List<Edit> guesses) {
    Predicate<Span> isOpen = word -> settled.stream().noneMatch(word::overlaps);
    var changes = new ArrayList<Change>();
    regional.stream().filter(isOpen).forEach(word -> inVariant(word).ifPresent(changes::add));
    misspelt.forEach(
        (word, suspicion) -> {
          List<Edit> own = guesses.stream().filter(guess -> guess.span().equals(word)).toList();
          double wrong = own.stream().mapToDouble(Edit::confidence).reduce(suspicion, Math::max);
          if (isOpen.test(word) && wrong >= request.leastConfidence()) {
            ranked(word, ranksFor(word, own), wrong).ifPresent(changes::add);
          }
        });
    return changes;
  }

  /**
   * Whether an edit puts one word in the place of a misspelt one. A decoder that cannot read
   * "surrond" guesses "annoy", and one that can may still drop the end of "dangerouse".
   */
  boolean isGuess(Edit edit) {
    return misspelt.containsKey(edit.span())
        && edit.replacement().matches("\\p{L}+")
        && !edit.replacement().equalsIgnoreCase(edit.original())
        && speller.accepts(edit.replacement(), request.variant());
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

  /** The candidates for a word, each with its place in the dictionary's order. */
  private Map<String, Integer> ranksFor(Span word, List<Edit> guesses) {
    List<String> listed = speller.suggestions(word.of(request.sentence()), request.variant());
    var ranks = new LinkedHashMap<String, Integer>();
    Stream.concat(candidatesFor(word).stream(), guesses.stream().map(Edit::replacement))
        .forEach(
            each -> ranks.put(each, listed.contains(each) ? listed.indexOf(each) : UNLISTED_RANK));
    return ranks;
  }

  private Optional<Change> ranked(Span span, Map<String, Integer> ranks, double suspicion) {
    String sentence = request.sentence();
    var weights = new LinkedHashMap<String, Double>();
    List<String> candidates = List.copyOf(ranks.keySet());
    double[] fits =
        candidates.size() < 2
            ? new double[candidates.size()]
            : judge.logChancesOf(
                candidates.stream()
                    .map(each -> new Change(span, each, 1).applyTo(sentence))
                    .toList());
    ranks.forEach(
        (candidate, rank) ->
            weights.put(
                candidate,
                Math.exp(
                    weighing.networkWeight() * fits[weights.size()] - weighing.rankCost() * rank)));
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
