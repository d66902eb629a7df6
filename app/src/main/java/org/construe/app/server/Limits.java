package org.construe.app.server;

import java.time.Duration;

/**
 * What the server takes on.
 *
 * @param characters the longest text, without its markup
 * @param bodyBytes the largest request
 * @param workers how many texts are checked at once
 * @param waiting how many more may wait their turn
 * @param time the longest that a text may wait and be checked
 */
record Limits(int characters, int bodyBytes, int workers, int waiting, Duration time) {
  static final Limits USUAL = new Limits(100_000, 2 << 20, 4, 128, Duration.ofSeconds(60));
}
