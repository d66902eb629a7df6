package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Operations on tensors that DJL spells at length. A result belongs to the first argument's scope.
 */
public final class Tensors {
  /** Added to a score to rule it out of a softmax. */
  public static final float NEVER = -1e4f;

  private Tensors() {}

  /** Rows of a [rows, width] table: indices of any shape give that shape, then width. */
  public static NDArray lookUp(NDArray indices, NDArray table) {
    return indices.getNDArrayInternal().embedding(indices, table, SparseFormat.DENSE).getFirst();
  }

  /** The states [batch, length, width] at places that are counted through the whole batch. */
  public static NDArray statesAt(NDArray places, NDArray states) {
    return lookUp(places, states.reshape(-1, states.size(2)));
  }

  /** Some of a batch, of any shape. */
  public static NDArray rowsOf(NDArray rows, NDArray batch) {
    Shape shape = new Shape(rows.size()).addAll(batch.getShape().slice(1));
    return lookUp(rows, batch.reshape(batch.size(0), -1)).reshape(shape);
  }

  /** Rows of any lengths as one [rows, longest] tensor of indices. */
  public static NDArray padded(NDManager scope, List<int[]> rows, int fill) {
    int width = longest(rows);
    long[] values = new long[rows.size() * width];
    for (int row = 0; row < rows.size(); row++) {
      int[] source = rows.get(row);
      for (int i = 0; i < width; i++) {
        values[row * width + i] = i < source.length ? source[i] : fill;
      }
    }
    return scope.create(values, new Shape(rows.size(), width));
  }

  /** [rows, longest]: 0 where a row has an item, and {@link #NEVER} where it is padded. */
  public static NDArray padding(NDManager scope, List<int[]> rows) {
    return never(padded(scope, rows.stream().map(row -> new int[row.length]).toList(), 1).gt(0));
  }

  /** {@link #NEVER} where the condition holds, and 0 elsewhere. */
  public static NDArray never(NDArray condition) {
    return floats(condition).mul(NEVER);
  }

  /**
   * A product that a gradient can pass. DJL's own {@code mul} and {@code div} by a number let go of
   * the number's memory at once, and the backward pass then reads whatever has taken its place.
   */
  public static NDArray scaled(NDArray x, float factor) {
    return x.mul(x.getManager().full(new Shape(), factor));
  }

  public static NDArray floats(NDArray values) {
    return values.toType(DataType.FLOAT32, false);
  }

  /**
   * [queries, keys]: how far each key lies after each query, in a sequence that attends to itself.
   */
  public static NDArray distances(NDManager scope, long length) {
    NDArray positions = positions(scope, length);
    return positions.expandDims(0).sub(positions.expandDims(1));
  }

  public static NDArray positions(NDManager scope, long length) {
    return scope.create(LongStream.range(0, length).toArray());
  }

  private static int longest(List<int[]> rows) {
    return rows.stream().mapToInt(row -> row.length).max().orElse(0);
  }
}
