package org.construe.training.scoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What a system made of one sentence.
 *
 * @param tokens the sentence as corrected
 * @param flagged the source tokens that are underlined with no correction
 */
public record Hypothesis(List<String> tokens, Set<Integer> flagged) {
  public Hypothesis {
    tokens = List.copyOf(tokens);
    flagged = Set.copyOf(flagged);
  }

  /** Reads a system's output: a tokenised line for each gold sentence. */
  public static List<Hypothesis> read(Path file, Gold gold) {
    return Gold.tokenised(file, gold.size()).stream()
        .map(tokens -> new Hypothesis(tokens, Set.of()))
        .toList();
  }
}
