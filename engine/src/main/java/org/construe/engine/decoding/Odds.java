package org.construe.engine.decoding;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.nn.Activation;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.construe.engine.network.Decoding;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;

/**
 * p = (1 - α) p_copy + α p_gen (Al-Sabahi and Yang, eq. 13) at each step of a script, averaged over
 * an ensemble.
 */
public final class Odds {
  /** How many pieces of the vocabulary are looked at. */
  private static final int LEADING_PIECES = 4;

  private final Script script;
  private final List<Opinion> opinions;
  private final List<Decoding> decodings;
  private final List<float[]> gates;
  private final float[] copies;

  Odds(Script script, List<Opinion> opinions) {
    this.script = script;
    this.opinions = opinions;
    decodings = opinions.stream().map(opinion -> opinion.decode(script)).toList();
    gates =
        decodings.stream()
            .map(decoding -> Activation.sigmoid(decoding.gate()).toFloatArray())
            .toList();
    copies =
        Pass.mean(
                decodings.stream()
                    .map(
                        each ->
                            each.copy()
                                .exp()
                                .mul(Activation.sigmoid(each.gate().neg()).expandDims(2)))
                    .toList())
            .toFloatArray();
  }

  /** α, the probability of generating. */
  public double gate(int step) {
    return gates.stream().mapToDouble(gate -> gate[step]).average().orElseThrow();
  }

  /** The probability of the script's own step. */
  public double chanceOf(int step) {
    Step taken = script.steps().get(step);
    return taken.isGenerated()
        ? generated(step).getFloat(taken.piece())
        : copied(step, taken.source());
  }

  /** The log of the probability of all the script's steps that are not a plain copy. */
  public double logChanceOfDepartures() {
    List<Step> steps = script.steps();
    int[] departing =
        script.departures().stream()
            .flatMapToInt(each -> IntStream.rangeClosed(each.firstStep(), each.closingStep()))
            .toArray();
    long[] writing =
        IntStream.of(departing).filter(i -> steps.get(i).isGenerated()).asLongStream().toArray();
    long[] pieces = LongStream.of(writing).map(i -> steps.get((int) i).piece()).toArray();
    double[] written = new double[writing.length];
    for (int model = 0; model < opinions.size() && writing.length > 0; model++) {
      float[] chances = opinions.get(model).generate(decodings.get(model), writing, pieces);
      for (int i = 0; i < writing.length; i++) {
        written[i] += chances[i] * gates.get(model)[(int) writing[i]] / opinions.size();
      }
    }
    DoubleStream copying =
        IntStream.of(departing)
            .filter(i -> !steps.get(i).isGenerated())
            .mapToDouble(this::chanceOf);
    return DoubleStream.concat(DoubleStream.of(written), copying)
        .map(chance -> Math.log(Math.max(chance, 1e-12)))
        .sum();
  }

  /** The likeliest copy, and every other with at least this probability. */
  List<Choice> copies(int step, double least) {
    Pieces source = script.source();
    int likeliest = 1;
    for (int at = 2; at < source.length(); at++) {
      likeliest = copied(step, at) > copied(step, likeliest) ? at : likeliest;
    }
    double floor = Math.min(least, copied(step, likeliest));
    return IntStream.range(1, source.length())
        .filter(at -> copied(step, at) >= floor)
        .mapToObj(at -> new Choice(Step.copy(source, at), copied(step, at)))
        .toList();
  }

  /**
   * The likeliest piece to generate, and the next few with at least this probability. It costs half
   * an encoding.
   */
  List<Choice> generations(int step, double least) {
    NDList leading = generated(step).topK(LEADING_PIECES, 0);
    float[] chances = leading.get(0).toFloatArray();
    long[] pieces = leading.get(1).toLongArray();
    return IntStream.range(0, pieces.length)
        .filter(i -> i == 0 || chances[i] >= least)
        .mapToObj(i -> new Choice(Step.generate((int) pieces[i]), chances[i]))
        .toList();
  }

  /** The first model's decoding, with its attention maps. */
  public Decoding leader() {
    return decodings.getFirst();
  }

  /** Whether this run agrees with another script up to a step, and so holds that step's odds. */
  boolean reaches(Script other, int step) {
    return step < script.steps().size()
        && script.steps().subList(0, step).equals(other.steps().subList(0, step));
  }

  /** (1 - α) p_copy of one source piece. */
  public double copied(int step, int source) {
    return copies[step * script.source().length() + source];
  }

  /** α p_gen: [vocabulary]. */
  public NDArray generated(int step) {
    return Pass.mean(
        IntStream.range(0, opinions.size())
            .mapToObj(i -> opinions.get(i).generate(decodings.get(i), step, gates.get(i)[step]))
            .toList());
  }
}
