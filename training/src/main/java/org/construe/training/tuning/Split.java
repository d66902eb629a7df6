package org.construe.training.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.construe.training.corpus.PairFile.Entry;

/**
 * A dataset parted by essay into what is learned and what is held out to score on.
 *
 * @param duplicates pairs of the held-out essays that are set aside, since one of their sides is
 *     also learned, apart from its capitals, spaces and punctuation
 */
public record Split(List<Entry> learned, List<Entry> heldOut, List<Entry> duplicates) {
  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

  /**
   * Holds out whole essays, in an order that the seed gives, until they make up the share. One that
   * would leave under half to learn from is passed over.
   */
  public static Split of(Dataset data, int percent, long seed) {
    Map<String, Long> sizes =
        data.items().stream()
            .collect(
                Collectors.groupingBy(Entry::essay, LinkedHashMap::new, Collectors.counting()));
    var essays = new ArrayList<>(sizes.entrySet());
    Collections.shuffle(essays, new SplittableRandom(seed));
    var held = new HashSet<String>();
    long count = 0;
    long all = data.items().size();
    for (Map.Entry<String, Long> essay : essays) {
      boolean leavesEnough = 2 * (count + essay.getValue()) <= all;
      if (100 * count < percent * all && leavesEnough) {
        held.add(essay.getKey());
        count += essay.getValue();
      }
    }
    List<Entry> learned =
        data.items().stream().filter(item -> !held.contains(item.essay())).toList();
    Set<String> seen = learned.stream().flatMap(Split::likenesses).collect(Collectors.toSet());
    List<Entry> rest = data.items().stream().filter(item -> held.contains(item.essay())).toList();
    Predicate<Entry> isSeen = item -> likenesses(item).anyMatch(seen::contains);
    return new Split(
        learned,
        rest.stream().filter(isSeen.negate()).toList(),
        rest.stream().filter(isSeen).toList());
  }

  /** Why a model cannot be tuned and judged on this split, if it cannot. */
  public Optional<String> obstacle() {
    if (learned.isEmpty()) {
      return Optional.of("There are no pairs to learn from.");
    }
    if (heldOut.isEmpty()) {
      return Optional.of(
          duplicates.isEmpty()
              ? "Nothing is left to score on: it takes two essays, or more than ten pairs."
              : "Nothing is left to score on: every held-out sentence is also among those to be learned.");
    }
    return Optional.empty();
  }

  private static Stream<String> likenesses(Entry item) {
    return Stream.of(item.pair().source(), item.pair().target())
        .map(side -> NO_LETTER.matcher(side.toLowerCase(Locale.ROOT)).replaceAll(""));
  }
}
