package org.construe.training.corpus;

/** A sentence as it was written, and its correction. The two are equal when it was right. */
public record Pair(String source, String target) {
  public boolean hasError() {
    return !source.equals(target);
  }
}
