package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.Splice;

/** Offers the dictionary's spellings for words that it lacks, ranked in context by the network. */
final class Respelling {
  private static final int MOST_CANDIDATES = 4;

  /** Where a guess of the decoder's stands if the dictionary does not suggest it at all. */
  private static final int UNLISTED_RANK = 8;

  /**
   * In nats. The decoder drops a piece that it cannot read too readily: "network" for "networkig".
   */
  private static final double CUTTING_COST = 1.3;

  /** In nats, for each slip. The decoder alone would write "position" for "polution". */
  private static final double SLIP_COST = 1.35;

  /** A second candidate with this share of the odds is worth naming. */
  private static final double RIVAL_SHARE = 0.2;

  /** A title, whose capitals show no names, has no such word. */
  private static final Pattern SMALL_WORD = Pattern.compile("\\b\\p{Ll}{4}");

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
  private final Map<Splice, String> rivals = new HashMap<>();

  Respelling(Speller speller, Request request, Judge judge, List<Span> words) {
    this.speller = speller;
    this.request = request;
    this.judge = judge;
    weighing = request.thresholds().spelling();
    for (int i = 0; i < words.size(); i++) {
      boolean isCut = i > 0 && isCutBetween(words.get(i - 1), words.get(i));
      if (!isInForeignName(words, i)) {
        sort(isCut ? words.get(i - 1).union(words.get(i)) : words.get(i), isCut ? i - 1 : i);
      }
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
  List<Change> besides(List<Span> settled, List<Amendment> guesses) {
    Predicate<Span> isOpen = word -> settled.stream().noneMatch(word::overlaps);
    var changes = new ArrayList<Change>();
    regional.stream().filter(isOpen).forEach(word -> inVariant(word).ifPresent(changes::add));
    misspelt.forEach(
        (word, suspicion) -> {
          List<Amendment> own =
              guesses.stream().filter(guess -> guess.span().equals(word)).toList();
          double wrong =
              own.stream().mapToDouble(Amendment::confidence).reduce(suspicion, Math::max);
          if (isOpen.test(word) && wrong >= request.leastConfidence()) {
            ranked(word, costsFor(word, own), wrong).ifPresent(changes::add);
          }
        });
    return changes;
  }

  /**
   * Whether an edit puts one word in the place of a misspelt one. A decoder that cannot read
   * "surrond" guesses "annoy", and one that can may still drop the end of "dangerouse".
   */
  boolean isGuess(Amendment edit) {
    return misspelt.containsKey(edit.span())
        && edit.replacement().matches("\\p{L}+")
        && !edit.replacement().equalsIgnoreCase(edit.original())
        && speller.accepts(edit.replacement(), request.variant());
  }

  /**
   * A respelling that has a close rival names it, and teaches no letters of what may be another
   * word.
   */
  Edit hedged(Edit edit, Explainer explainer) {
    String rival = rivals.get(new Splice(edit.span(), edit.replacement()));
    return rival == null || edit.replacement().equalsIgnoreCase(edit.original())
        ? edit
        : new Edit(
            edit.span(),
            edit.original(),
            edit.replacement(),
            edit.alternatives(),
            edit.type(),
            edit.confidence(),
            explainer.forEitherSpelling(edit.original(), edit.replacement(), rival),
            null);
  }

  /** The dictionary's best few, in its own order. */
  List<String> candidatesFor(Span span) {
    return suggestionsFor(span).limit(MOST_CANDIDATES).toList();
  }

  /** "THe" needs nothing but its small letters. */
  private Stream<String> suggestionsFor(Span span) {
    String word = span.of(request.sentence());
    boolean onlyCase = speller.accepts(word.toLowerCase(Locale.ROOT), request.variant());
    Stream<String> all = speller.suggestions(word, request.variant()).stream();
    return onlyCase ? all.limit(1) : all;
  }

  /** The tokeniser parts "dont" as it does "don't", and "nt" alone would be respelt "nut". */
  private boolean isCutBetween(Span first, Span second) {
    return first.end() == second.start() && second.of(request.sentence()).equalsIgnoreCase("nt");
  }

  /** Two unknown words with capitals, side by side, are no pair of slips: "Colegio Nacional". */
  private boolean isInForeignName(List<Span> words, int index) {
    IntPredicate isStrange =
        at -> {
          String word = at > 0 && at < words.size() ? words.get(at).of(request.sentence()) : "";
          return Scraps.isCapitalised(word) && !speller.accepts(word, Variant.ANY);
        };
    return isStrange.test(index)
        && (isStrange.test(index - 1) || isStrange.test(index + 1))
        && SMALL_WORD.matcher(request.sentence()).find();
  }

  private void sort(Span span, int index) {
    String word = span.of(request.sentence());
    Variant variant = request.variant();
    // The tokeniser leaves an opening quotation mark on a word that speech shortens: 'cause.
    if (speller.accepts(word.replaceFirst("^'", ""), variant) || speller.isCoined(word, variant)) {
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

  /** What counts against each candidate before the network is asked, in nats. */
  private Map<String, Double> costsFor(Span span, List<Amendment> guesses) {
    String word = span.of(request.sentence());
    List<String> listed = speller.suggestions(word, request.variant());
    var costs = new LinkedHashMap<String, Double>();
    Stream.concat(suggestionsFor(span), guesses.stream().map(Amendment::replacement))
        .forEach(
            each -> {
              int rank = listed.contains(each) ? listed.indexOf(each) : UNLISTED_RANK;
              boolean cuts = word.startsWith(each) && word.length() > each.length() + 1;
              costs.put(
                  each,
                  weighing.rankCost() * rank
                      + SLIP_COST * speller.slipsBetween(word, each)
                      + (cuts ? CUTTING_COST : 0));
            });
    return costs;
  }

  private Optional<Change> ranked(Span span, Map<String, Double> costs, double suspicion) {
    Map<String, Double> shares = sharesOf(span, costs);
    List<String> best =
        shares.keySet().stream()
            .sorted(Comparator.comparing(shares::get, Comparator.reverseOrder()))
            .toList();
    List<String> others = best.stream().skip(1).limit(MOST_CANDIDATES - 1).toList();
    others.stream()
        .filter(other -> shares.getOrDefault(other, 0.0) >= RIVAL_SHARE)
        .findFirst()
        .ifPresent(rival -> rivals.put(new Splice(span, best.getFirst()), rival));
    return best.stream()
        .findFirst()
        .map(
            first ->
                new Change(span, first, suspicion * shares.getOrDefault(first, 0.0), others, true));
  }

  /** The probability of each candidate, given that the word is one of them. */
  private Map<String, Double> sharesOf(Span span, Map<String, Double> costs) {
    double[] fits =
        costs.size() < 2
            ? new double[costs.size()]
            : judge.logChancesOf(
                costs.keySet().stream()
                    .map(each -> new Change(span, each, 1).applyTo(request.sentence()))
                    .toList());
    var shares = new LinkedHashMap<String, Double>();
    costs.forEach(
        (each, cost) ->
            shares.put(each, Math.exp(weighing.networkWeight() * fits[shares.size()] - cost)));
    double total = shares.values().stream().mapToDouble(Double::doubleValue).sum();
    shares.replaceAll((_, weight) -> weight / total);
    return shares;
  }
}
