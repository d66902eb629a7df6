package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.List;
import java.util.function.ToIntFunction;
import org.construe.engine.tensor.Initial;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Tensors;

/** Makes the states with which masked copies join the encoder. */
final class Guide {
  static final String PREFIX = "guide.";

  private final ConstructionVocabulary vocabulary;
  private final Layer fromConstruction;
  private final Layer ofCopy;

  Guide(Parameters parameters, ConstructionVocabulary vocabulary, int width) {
    this.vocabulary = vocabulary;
    fromConstruction = parameters.linear(PREFIX + "construction", vocabulary.width(), width);
    ofCopy = parameters.embedding(PREFIX + "copy", Initial.uniform(0.1), MaskedCopies.MOST, width);
  }

  /**
   * [batch, items, width]: the mean state of an item's pieces, plus its construction's vector and
   * its copy's.
   */
  NDArray embed(NDArray middle, List<MaskedCopies> copies) {
    NDManager scope = middle.getManager();
    NDArray from = padded(scope, copies, MaskedCopies.Item::from).expandDims(2);
    NDArray to = padded(scope, copies, MaskedCopies.Item::to).expandDims(2);
    NDArray source = Tensors.positions(scope, middle.size(1));
    NDArray covered =
        Tensors.floats(from.lte(source).logicalAnd(to.gt(source))); // [batch, items, source]
    NDArray means = covered.div(Tensors.floats(to.sub(from)).maximum(1)).matMul(middle);

    NDArray ids =
        padded(scope, copies, item -> item.construction() == null ? -1 : item.construction().id());
    NDArray constructions =
        fromConstruction.forward(Tensors.lookUp(ids.maximum(0), vocabulary.table(scope)));
    return means
        .add(constructions.mul(Tensors.floats(ids.gte(0)).expandDims(2)))
        .add(ofCopy.forward(padded(scope, copies, MaskedCopies.Item::copy)));
  }

  static NDArray padded(
      NDManager scope, List<MaskedCopies> copies, ToIntFunction<MaskedCopies.Item> property) {
    return Tensors.padded(scope, copies.stream().map(each -> each.each(property)).toList(), 0);
  }
}
