package org.construe.inventory.language;

/** A half-open range of word indices in a sentence. It is empty at a gap between words. */
public record WordRange(int from, int to) {
  public WordRange {
    if (from < 0 || to < from) {
      throw new IllegalArgumentException("Not a range of words: " + from + " to " + to);
    }
  }

  public int length() {
    return to - from;
  }

  public boolean isEmpty() {
    return from == to;
  }

  /** Whether the two share a word, or one is a gap strictly inside the other. */
  public boolean overlaps(WordRange other) {
    return from < other.to && other.from < to;
  }

  /** Whether the two overlap or meet end to end. */
  public boolean touches(WordRange other) {
    return from <= other.to && other.from <= to;
  }
}
