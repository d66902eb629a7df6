package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import java.util.List;
import java.util.stream.LongStream;
import org.construe.engine.network.Decoding;
import org.construe.engine.network.Memory;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Script;
import org.construe.engine.tensor.Kernels;
import org.construe.engine.tensor.Tensors;
import org.jspecify.annotations.Nullable;

/**
 * How far a network's odds have moved from an earlier network's, along some scripts: the
 * Kullback-Leibler divergence at each step (Li and Hoiem 2016). Unlike the earlier network's
 * finished corrections, its odds pull a model neither towards more edits nor towards fewer.
 */
final class RehearsalLoss {
  /**
   * Softens the gate and the detection (Hinton et al. 2015). Nearly every piece is plainly right or
   * plainly wrong, and its bare probability would not show a drift that tips the doubtful ones.
   */
  private static final float TEMPERATURE = 3;

  /**
   * A network's logits and log-probabilities along some scripts. {@code words} are at {@code
   * places}, if there are any.
   */
  record Odds(
      List<Script> scripts,
      NDArray detection,
      NDArray gate,
      NDArray copy,
      long[] places,
      @Nullable NDArray words) {
    /** A teacher's odds, with its choice of word wherever it or the script would generate one. */
    static Odds of(Network network, Memory memory, List<Script> scripts) {
      Decoding decoding = network.decode(memory.padding().getManager(), memory, scripts);
      float[] gates = decoding.gate().toFloatArray();
      int width = gates.length / scripts.size();
      LongStream wanted =
          LongStream.range(0, gates.length)
              .filter(
                  at ->
                      gates[(int) at] > 0
                          && at % width < scripts.get((int) at / width).steps().size());
      LongStream made = LongStream.of(CorrectionLoss.generatingPlaces(scripts, decoding));
      return at(
          LongStream.concat(wanted, made).distinct().toArray(), network, memory, scripts, decoding);
    }

    /** Another network's odds, to be set against these. */
    Odds matchedBy(Network network, Memory memory) {
      return at(
          places,
          network,
          memory,
          scripts,
          network.decode(memory.padding().getManager(), memory, scripts));
    }

    private static Odds at(
        long[] places, Network network, Memory memory, List<Script> scripts, Decoding decoding) {
      return new Odds(
          scripts,
          memory.reading().detection(),
          decoding.gate(),
          decoding.copy(),
          places,
          places.length == 0 ? null : network.generate(decoding, places));
    }
  }

  private RehearsalLoss() {}

  static NDArray of(Odds now, Odds earlier) {
    List<Script> scripts = earlier.scripts();
    NDManager scope = now.gate().getManager();
    NDArray steps = present(scope, scripts.stream().map(Script::cursors).toList());
    NDArray pieces = present(scope, scripts.stream().map(script -> script.source().ids()).toList());
    NDArray copying = Activation.sigmoid(earlier.gate().neg()).mul(steps).expandDims(2);
    NDArray divergence =
        binary(now.gate(), earlier.gate())
            .mul(steps)
            .sum()
            .add(binary(now.detection(), earlier.detection()).mul(pieces).sum())
            .add(terms(now.copy(), earlier.copy()).mul(copying).sum());
    if (now.words() != null && earlier.words() != null) {
      divergence = divergence.add(terms(now.words(), earlier.words()).sum());
    }
    return Tensors.scaled(
        divergence, 1f / scripts.stream().mapToInt(script -> script.steps().size()).sum());
  }

  private static NDArray binary(NDArray logits, NDArray earlierLogits) {
    NDArray now = Tensors.scaled(logits, 1 / TEMPERATURE);
    NDArray earlier = Tensors.scaled(earlierLogits, 1 / TEMPERATURE);
    return Tensors.scaled(
        terms(Kernels.logSigmoid(now), Kernels.logSigmoid(earlier))
            .add(terms(Kernels.logSigmoid(now.neg()), Kernels.logSigmoid(earlier.neg()))),
        TEMPERATURE * TEMPERATURE);
  }

  /** p log(p / q), from the logs of q and p. */
  private static NDArray terms(NDArray logs, NDArray earlier) {
    return logs.neg().add(earlier).mul(earlier.exp());
  }

  /** 1 where a row has an item, and 0 where it is padded. */
  private static NDArray present(NDManager scope, List<int[]> rows) {
    return Tensors.floats(Tensors.padding(scope, rows).eq(0));
  }
}
