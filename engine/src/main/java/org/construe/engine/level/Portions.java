package org.construe.engine.level;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WordCount;

/**
 * How much each sentence of one essay counts towards its level: by its words, and only the first
 * time. So saying it all again changes nothing.
 */
public final class Portions {
  /** Far less than a regression would give, which would make the level largely a word count. */
  private static final double RANGE_WEIGHT = 0.5;

  private static final int NARROWEST_RANGE = 50;
  private static final int WIDEST_RANGE = 200;

  private final Set<String> seen = new HashSet<>();
  private final Set<String> different = new HashSet<>();
  private int words;

  /** The weight of the essay's next sentence. */
  public int add(String sentence) {
    String plain = sentence.strip().toLowerCase(Locale.ROOT);
    List<Span> fresh = seen.add(plain) ? WordCount.wordsIn(plain) : List.of();
    fresh.forEach(word -> different.add(word.of(plain)));
    words += fresh.size();
    return fresh.size();
  }

  /** The sum of the weights so far. */
  public int words() {
    return words;
  }

  /** What the number of different words adds to the raw score. No one sentence can show it. */
  public double creditForRange() {
    int range = Math.clamp(different.size(), NARROWEST_RANGE, WIDEST_RANGE);
    return RANGE_WEIGHT * Math.log((double) range / NARROWEST_RANGE);
  }
}
