package org.construe.engine.decoding;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.nn.Activation;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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

  /** The likeliest copy, and every other with at least this probability. */
  List<Choice> copies(int step, double least) {
    Pieces source = script.source();
    List<Choice> all =
        IntStream.range(1, source.length())
            .mapToObj(at -> new Choice(Step.copy(source, at), copied(step, at)))
            .toList();
    Choice likeliest = Collections.max(all, Comparator.comparingDouble(Choice::probability));
    return all.stream()
        .filter(copy -> copy.equals(likeliest) || copy.probability() >= least)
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
