package org.construe.engine.trace;

import java.util.stream.IntStream;

/** How much each row attends to each column. */
public record HeatMap(Axis rows, Axis columns, Grid weights) {
  /** How {@link #inWords()} works, for a caption. It is the rule of Clark et al. (2019). */
  public static final String WORD_RULE =
      "Attention to a word is the sum over its pieces, and attention from it is their mean.";

  /** The map between words, whose rows still sum to 1. */
  public HeatMap inWords() {
    return new HeatMap(
        rows.inWords(),
        columns.inWords(),
        weights.grouped(rows.wordOfEach(), columns.wordOfEach()));
  }

  /** The share of all attention that falls inside constructions (Cao et al., figure 4). */
  public double shareInConstructions() {
    double inside = 0;
    for (int column : columnsInConstructions().toArray()) {
      for (int row = 0; row < rows.size(); row++) {
        inside += weights.at(row, column);
      }
    }
    return inside / rows.size();
  }

  /** What {@link #shareInConstructions()} would be if attention were spread evenly. */
  public double evenShare() {
    return (double) columnsInConstructions().count() / columns.size();
  }

  private IntStream columnsInConstructions() {
    return IntStream.range(0, columns.size()).filter(columns::isInConstruction);
  }
}
