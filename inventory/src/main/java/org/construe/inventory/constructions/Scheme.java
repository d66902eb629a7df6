package org.construe.inventory.constructions;

import java.util.Comparator;
import java.util.List;

/** One way to mask a sentence: matches that share no word, from left to right. */
public record Scheme(List<Match> matches) {
  public Scheme {
    matches = matches.stream().sorted(Comparator.comparingInt(m -> m.words().from())).toList();
    for (int i = 1; i < matches.size(); i++) {
      if (matches.get(i - 1).words().overlaps(matches.get(i).words())) {
        throw new IllegalArgumentException("Matches overlap at " + matches.get(i).words());
      }
    }
  }

  /** How many words it masks. */
  public int coverage() {
    return matches.stream().mapToInt(match -> match.words().length()).sum();
  }
}
