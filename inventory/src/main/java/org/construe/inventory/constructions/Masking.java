package org.construe.inventory.constructions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Turns a sentence's overlapping matches into schemes (Cao et al., algorithms 1 and 2). */
public final class Masking {
  private Masking() {}

  /**
   * Draws {@code n} schemes, in each of which chance settles every conflict (algorithm 1).
   *
   * <p>The paper tosses a coin at each conflict in turn, which favours the matches that come last
   * and leaves holes where a winner is later beaten. Here the matches take their places in a random
   * order: either side of a conflict is as likely to stay, and no match that fits is left out.
   */
  public static List<Scheme> dynamic(List<Match> matches, int n, RandomGenerator random) {
    List<Scheme> schemes = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      List<Match> shuffled = new ArrayList<>(matches);
      Collections.shuffle(shuffled, random);
      schemes.add(inOrder(shuffled));
    }
    return schemes;
  }

  /** The scheme in which each match, in turn, takes its place if that is still free. */
  public static Scheme inOrder(List<Match> matches) {
    List<Match> kept = new ArrayList<>();
    for (Match match : matches) {
      if (kept.stream().noneMatch(other -> other.words().overlaps(match.words()))) {
        kept.add(match);
      }
    }
    return new Scheme(kept);
  }

  /** The first of the schemes that mask the most words, or an empty one (algorithm 2). */
  public static Scheme maximumCoverage(List<Scheme> schemes) {
    Scheme best = new Scheme(List.of());
    for (Scheme scheme : schemes) {
      if (scheme.coverage() > best.coverage()) {
        best = scheme;
      }
    }
    return best;
  }
}
