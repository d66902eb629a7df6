package org.construe.training.noise;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.packs.Language;
import org.construe.training.corpus.Pair;

/**
 * The errors that every textbook warns of, in like numbers. A learner corpus has each of them only
 * a few dozen times, and so does {@link Noise}, which is too few for the network to learn the rule.
 */
public final class Drills {
  /**
   * The share of pairs that come with their correct twin, so that only the error tells them apart.
   */
  private static final double TWINS = 0.4;

  /** The topic whose errors are such only among sentences in the past. */
  private static final String NARRATIVE = "narrative";

  private final List<Drill> drills;

  private Drills(List<Drill> drills) {
    this.drills = drills;
  }

  /** Those that put a sentence's past verbs into the present, and leave it well formed. */
  public static Drills ofNarrative(Language language) {
    return new Drills(DrillNotation.topicsOf(language).getOrDefault(NARRATIVE, List.of()));
  }

  /** The drills of some topics of a language's {@code drills.txt}, or with none named, of all. */
  public Drills(Language language, List<String> topics) {
    Map<String, List<Drill>> all = DrillNotation.topicsOf(language);
    all.remove(Carriers.TOPIC);
    all.remove(NARRATIVE);
    for (String topic : topics) {
      if (!all.containsKey(topic)) {
        throw new ConstrueException(
            "'%s' is not a topic of the drills. They are: %s"
                .formatted(topic, String.join(", ", all.keySet())));
      }
    }
    if (!topics.isEmpty()) {
      all.keySet().retainAll(topics);
    }
    drills = all.values().stream().flatMap(List::stream).toList();
  }

  /**
   * For every drill, pairs with its error from sentences that have a place for it, and some of
   * those sentences as they are.
   */
  public List<Pair> madeIn(Carriers carriers, RandomGenerator random) {
    List<Pair> wrong = carriers.madeBy(drills, random);
    Stream<Pair> twins =
        wrong.stream()
            .filter(_ -> random.nextDouble() < TWINS)
            .map(pair -> new Pair(pair.target(), pair.target()))
            .distinct();
    return Stream.concat(wrong.stream(), twins).toList();
  }
}
