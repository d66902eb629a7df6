package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.construe.engine.network.Decoding;
import org.construe.engine.network.Memory;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;
import org.construe.engine.tensor.Kernels;
import org.construe.engine.tensor.Tensors;

/**
 * L = l_corr + λ l_det (Al-Sabahi and Yang, eq. 9), for each step of a batch. λ is 1, or 0 in the
 * baseline.
 */
final class CorrectionLoss {
  private CorrectionLoss() {}

  static NDArray of(Network network, Memory memory, List<Script> scripts) {
    NDManager scope = memory.padding().getManager();
    Decoding decoding = network.decode(scope, memory, scripts);
    NDArray generates =
        Tensors.padded(scope, eachStep(scripts, step -> step.isGenerated() ? 1 : -1), 0);
    NDArray copiedFrom = Tensors.padded(scope, eachStep(scripts, Step::source), -1);
    NDArray copies = decoding.copy().gather(copiedFrom.maximum(0).expandDims(2), 2).squeeze(2);

    NDArray likelihood =
        binary(decoding.gate(), generates).add(copies.mul(Tensors.floats(copiedFrom.gte(0))).sum());
    likelihood = likelihood.add(generated(network, decoding, scripts));
    if (network.architecture().steered()) {
      NDArray wrong =
          Tensors.padded(scope, scripts.stream().map(CorrectionLoss::labels).toList(), 0);
      likelihood = likelihood.add(binary(memory.reading().detection(), wrong));
    }
    return Tensors.scaled(
        likelihood, -1f / scripts.stream().mapToInt(script -> script.steps().size()).sum());
  }

  /**
   * For each source piece, 1 if it is replaced, deleted or lacks something before it, and otherwise
   * -1.
   */
  static int[] labels(Script script) {
    int[] labels = new int[script.source().length()];
    Arrays.fill(labels, -1);
    for (Script.Departure departure : script.departures()) {
      Arrays.fill(labels, departure.from(), Math.max(departure.to(), departure.from() + 1), 1);
    }
    return labels;
  }

  /** The log-likelihood of answers that are 1 for yes, -1 for no, and 0 for padding. */
  private static NDArray binary(NDArray logits, NDArray answers) {
    NDArray signs = Tensors.floats(answers);
    return Kernels.logSigmoid(logits.mul(signs)).mul(signs.abs()).sum();
  }

  /** Only the steps that generate pay for the softmax over the vocabulary. */
  private static NDArray generated(Network network, Decoding decoding, List<Script> scripts) {
    long[] wanted =
        scripts.stream()
            .flatMap(script -> script.steps().stream())
            .filter(Step::isGenerated)
            .mapToLong(Step::piece)
            .toArray();
    NDManager scope = decoding.gate().getManager();
    if (wanted.length == 0) {
      return scope.zeros(new Shape());
    }
    return network
        .generate(decoding, generatingPlaces(scripts, decoding))
        .gather(scope.create(wanted).expandDims(1), 1)
        .sum();
  }

  /** The steps that generate, counted through the whole batch. */
  static long[] generatingPlaces(List<Script> scripts, Decoding decoding) {
    LongStream.Builder places = LongStream.builder();
    for (int row = 0; row < scripts.size(); row++) {
      List<Step> steps = scripts.get(row).steps();
      for (int i = 0; i < steps.size(); i++) {
        if (steps.get(i).isGenerated()) {
          places.add(row * decoding.gate().size(1) + i);
        }
      }
    }
    return places.build().toArray();
  }

  private static List<int[]> eachStep(List<Script> scripts, ToIntFunction<Step> value) {
    return scripts.stream()
        .map(script -> script.steps().stream().mapToInt(value).toArray())
        .toList();
  }
}
