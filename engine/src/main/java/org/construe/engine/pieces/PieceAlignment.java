package org.construe.engine.pieces;

import java.util.ArrayList;
import java.util.List;

/**
 * The monotonic alignment that supervises detection, copying and the gate. It pays 1 for each piece
 * that is dropped or generated, and a little more for each run of them, so that edits stay whole.
 */
final class PieceAlignment {
  private static final float OPENING = 0.6f;

  private PieceAlignment() {}

  static List<Step> steps(Pieces source, Pieces target) {
    int[] a = source.ids();
    int[] b = target.ids();
    int lastA = a.length - 1;
    int lastB = b.length - 1;
    // The cost of what remains from (i, j): just after a copy, and in the middle of an edit.
    float[][] fresh = new float[a.length][b.length];
    float[][] editing = new float[a.length][b.length];
    for (int i = lastA; i > 0; i--) {
      for (int j = lastB; j > 0; j--) {
        if (i < lastA || j < lastB) {
          float copy =
              i < lastA && j < lastB && a[i] == b[j] ? fresh[i + 1][j + 1] : Float.MAX_VALUE;
          float drop = i < lastA ? editing[i + 1][j] : Float.MAX_VALUE;
          float generate = j < lastB ? editing[i][j + 1] : Float.MAX_VALUE;
          float edit = 1 + Math.min(drop, generate);
          editing[i][j] = Math.min(copy, edit);
          fresh[i][j] = Math.min(copy, edit + OPENING);
        }
      }
    }

    var steps = new ArrayList<Step>();
    float[][] costs = fresh;
    int i = 1;
    int j = 1;
    while (j < lastB) {
      if (i < lastA && a[i] == b[j] && fresh[i + 1][j + 1] <= costs[i][j] + 1e-3) {
        steps.add(Step.copy(source, i++));
        j++;
        costs = fresh;
      } else {
        if (i < lastA && editing[i + 1][j] <= editing[i][j + 1]) {
          i++;
        } else {
          steps.add(Step.generate(b[j++]));
        }
        costs = editing;
      }
    }
    steps.add(Step.copy(source, lastA));
    return steps;
  }
}
