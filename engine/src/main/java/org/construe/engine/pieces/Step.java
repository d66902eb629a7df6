package org.construe.engine.pieces;

/**
 * One piece of output.
 *
 * @param source the position that it is copied from, or -1 if it is generated
 */
public record Step(int piece, int source) {
  public static Step generate(int piece) {
    return new Step(piece, -1);
  }

  public static Step copy(Pieces sentence, int position) {
    return new Step(sentence.ids()[position], position);
  }

  public boolean isGenerated() {
    return source < 0;
  }
}
