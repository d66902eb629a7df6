package org.construe.inventory.induction;

/**
 * A total that is discounted for being bunched in a few stretches of the text (Rosengren's adjusted
 * frequency). An even spread keeps all of it, and a tenth of the text keeps a tenth.
 */
final class Spread {
  static final int STRETCHES = 32;

  private final double[] amounts = new double[STRETCHES];

  /** The share of their number that these positions keep. */
  static double evenness(int[] positions, long size) {
    var spread = new Spread();
    for (int position : positions) {
      spread.add(position, size, 1);
    }
    return spread.total() / positions.length;
  }

  void add(long position, long size, double amount) {
    amounts[(int) (position * STRETCHES / size)] += amount;
  }

  double total() {
    double roots = 0;
    for (double amount : amounts) {
      roots += Math.sqrt(amount);
    }
    return roots * roots / STRETCHES;
  }
}
