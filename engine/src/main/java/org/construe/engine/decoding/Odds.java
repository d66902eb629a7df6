package org.construe.engine.decoding;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  private final Map<Integer, NDArray> generated = new HashMap<>();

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

  /** The step that the run favours. */
  Step likeliest(int step) {
    return favoursGenerating(step)
        ? Step.generate((int) generated(step).argMax().getLong())
        : Step.copy(script.source(), likeliestCopy(step));
  }

  /** The likeliest copy, and every other with at least this probability. */
  List<Choice> copies(int step, double least) {
    Pieces source = script.source();
    double floor = Math.min(least, copied(step, likeliestCopy(step)));
    return IntStream.range(1, source.length())
        .filter(at -> copied(step, at) >= floor)
        .mapToObj(at -> new Choice(Step.copy(source, at), copied(step, at)))
        .toList();
  }

  /** The likeliest piece to generate, and the next few with at least this probability. */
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
    if (!generated.containsKey(step)) {
      generateFrom(step);
    }
    return Objects.requireNonNull(generated.get(step));
  }

  /**
   * Reading the vocabulary's table costs five times as much as scoring a step against it, so the
   * later steps that will need it are scored too.
   */
  private void generateFrom(int first) {
    long[] steps =
        IntStream.range(first, script.steps().size())
            .filter(
                step -> step == first || (favoursGenerating(step) && !generated.containsKey(step)))
            .asLongStream()
            .toArray();
    NDList rows =
        Pass.mean(IntStream.range(0, opinions.size()).mapToObj(i -> generatedBy(i, steps)).toList())
            .flatten()
            .split(steps.length);
    for (int row = 0; row < steps.length; row++) {
      generated.put((int) steps[row], rows.get(row));
    }
  }

  /** One model's α p_gen: [steps, vocabulary]. */
  private NDArray generatedBy(int model, long[] steps) {
    NDArray chances = opinions.get(model).generate(decodings.get(model), steps);
    float[] shares = new float[steps.length];
    for (int row = 0; row < steps.length; row++) {
      shares[row] = gates.get(model)[(int) steps[row]];
    }
    return chances.muli(chances.getManager().create(shares, new Shape(steps.length, 1)));
  }

  private boolean favoursGenerating(int step) {
    return gate(step) > copied(step, likeliestCopy(step));
  }

  private int likeliestCopy(int step) {
    int likeliest = 1;
    for (int at = 2; at < script.source().length(); at++) {
      likeliest = copied(step, at) > copied(step, likeliest) ? at : likeliest;
    }
    return likeliest;
  }
}
