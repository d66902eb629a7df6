package org.construe.training.noise;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.construe.inventory.packs.Language;
import org.construe.training.corpus.Pair;

/** Correct sentences that are tagged once, for any number of {@link Drills} to be made in. */
public final class Carriers {
  /** The most pairs that an ordinary drill makes of one corpus. */
  static final int PAIRS_A_DRILL = 60;

  /** The topic whose drills turn a correct sentence into another. */
  static final String TOPIC = "carriers";

  private final List<Drill.Carrier> all = new ArrayList<>();

  public Carriers(Language language, List<String> sentences, RandomGenerator random) {
    add(language, sentences);
    List<Drill> varying = DrillNotation.topicsOf(language).getOrDefault(TOPIC, List.of());
    add(language, madeBy(varying, random).stream().map(Pair::source).toList());
  }

  /** What each drill makes of the sentences that have a place for it. */
  List<Pair> madeBy(List<Drill> drills, RandomGenerator random) {
    long[] seeds = random.longs(drills.size()).toArray();
    return IntStream.range(0, drills.size())
        .parallel()
        .mapToObj(i -> pairsOf(drills.get(i), new SplittableRandom(seeds[i])))
        .flatMap(List::stream)
        .toList();
  }

  /** Each drill starts at a sentence of its own, so that the common ones do not share theirs. */
  private List<Pair> pairsOf(Drill drill, RandomGenerator random) {
    int start = random.nextInt(Math.max(1, all.size()));
    return IntStream.range(0, all.size())
        .mapToObj(i -> all.get((start + i) % all.size()))
        .flatMap(carrier -> drill.madeIn(carrier, random).stream())
        .limit((long) drill.weight() * PAIRS_A_DRILL)
        .toList();
  }

  private void add(Language language, List<String> sentences) {
    sentences.parallelStream()
        .map(sentence -> new Drill.Carrier(Site.wholeOf(language.analyse(sentence))))
        .forEachOrdered(all::add);
  }
}
