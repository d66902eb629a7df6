package org.construe.engine.decoding;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  private final List<Run> runs;
  private final Map<Integer, PieceOdds> generated = new HashMap<>();
  private final double[] copies;

  Odds(Script script, List<Opinion> opinions) {
    this.script = script;
    runs = opinions.stream().map(opinion -> opinion.decode(List.of(script))).toList();
    int length = script.source().length();
    copies = new double[script.steps().size() * length];
    for (Run run : runs) {
      for (int i = 0; i < copies.length; i++) {
        copies[i] += run.copied(i / length, i % length);
      }
    }
  }

  /** α, the probability of generating. */
  public double gate(int step) {
    return runs.stream().mapToDouble(run -> run.gate(step)).sum();
  }

  /** The probability of the script's own step. */
  public double chanceOf(int step) {
    Step taken = script.steps().get(step);
    return taken.isGenerated() ? generated(step).of(taken.piece()) : copied(step, taken.source());
  }

  /** The step that the run favours. */
  Step likeliest(int step) {
    return favoursGenerating(step)
        ? Step.generate(generated(step).likeliest())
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
    PieceOdds odds = generated(step);
    int[] pieces = odds.leading(LEADING_PIECES);
    return IntStream.of(pieces)
        .filter(piece -> piece == pieces[0] || odds.of(piece) >= least)
        .mapToObj(piece -> new Choice(Step.generate(piece), odds.of(piece)))
        .toList();
  }

  /** The first model's decoding, with its attention maps. */
  public Decoding leader() {
    return runs.getFirst().decoding();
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

  public PieceOdds generated(int step) {
    if (!generated.containsKey(step)) {
      generateFrom(step);
    }
    return Objects.requireNonNull(generated.get(step));
  }

  /**
   * Reading the vocabulary's table costs many times as much as scoring a step against it, so the
   * later steps that will need it are scored too.
   */
  private void generateFrom(int first) {
    long[] steps =
        IntStream.range(first, script.steps().size())
            .filter(
                step -> step == first || (favoursGenerating(step) && !generated.containsKey(step)))
            .asLongStream()
            .toArray();
    float[] chances =
        runs.stream().map(run -> run.generated(steps)).reduce(Odds::sum).orElseThrow();
    int size = chances.length / steps.length;
    for (int row = 0; row < steps.length; row++) {
      generated.put(
          (int) steps[row], new PieceOdds(FloatBuffer.wrap(chances).slice(row * size, size)));
    }
  }

  private static float[] sum(float[] total, float[] more) {
    for (int i = 0; i < total.length; i++) {
      total[i] += more[i];
    }
    return total;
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
