package org.construe.engine.trace;

/**
 * A predicted construction over the tokens from {@code from} up to {@code to}.
 *
 * @param copy the masked copy whose scheme holds it, from 0
 */
public record Bracket(int copy, int from, int to, String pattern) {
  public boolean covers(int token) {
    return from <= token && token < to;
  }
}
