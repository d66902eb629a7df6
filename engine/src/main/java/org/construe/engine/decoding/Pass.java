package org.construe.engine.decoding;

import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.engine.level.LevelHead;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;

/**
 * One sentence in the hands of a {@link Corrector}. It holds tensors, and belongs to one thread.
 */
public final class Pass implements AutoCloseable {
  private final Pieces sentence;
  private final NDManager scope;
  private final List<Opinion> opinions;
  private final List<Odds> runs = new ArrayList<>();
  private final boolean detects;
  private final float[] detection;

  /** It takes over the scope, which holds the opinions' readings. */
  Pass(Pieces sentence, NDManager scope, List<Opinion> opinions) {
    this.sentence = sentence;
    this.scope = scope;
    this.opinions = opinions;
    List<Opinion> detectors = opinions.stream().filter(Opinion::detects).toList();
    detects = !detectors.isEmpty();
    detection = new float[sentence.length()];
    double shares = detectors.stream().mapToDouble(Opinion::share).sum();
    for (Opinion opinion : detectors) {
      float[] own = Activation.sigmoid(opinion.reading().detection()).toFloatArray();
      for (int i = 0; i < detection.length; i++) {
        detection[i] += (float) (own[i] * opinion.share() / shares);
      }
    }
  }

  public Pieces sentence() {
    return sentence;
  }

  /** The first model's view, which speaks for an ensemble where views cannot be averaged. */
  public Opinion leader() {
    return opinions.getFirst();
  }

  /** z: the probability that a piece is wrong, or lacks something before it. */
  public double detection(int piece) {
    return detection[piece];
  }

  /**
   * The highest {@link #detection} among a word's pieces. The last word answers for the end too.
   */
  public double suspicionOf(int word) {
    int from = sentence.firstPieceOf(word);
    int to = word == sentence.wordCount() - 1 ? sentence.length() : sentence.firstPieceOf(word + 1);
    return IntStream.range(from, Math.max(to, from + 1))
        .mapToDouble(this::detection)
        .max()
        .orElse(0);
  }

  /** What the first model that has a level head makes of the sentence. */
  public Optional<LevelHead.Score> level() {
    return opinions.stream().flatMap(opinion -> opinion.level().stream()).findFirst();
  }

  /** An edit is hardly ever likelier than the detection head takes its place to be wrong. */
  public boolean isWorthDecoding(double leastConfidence) {
    return mayDepartFrom(1, leastConfidence);
  }

  /** The same for the rest of the sentence, from one piece on. */
  boolean mayDepartFrom(int piece, double leastConfidence) {
    return !detects
        || IntStream.range(piece, sentence.length())
            .anyMatch(at -> detection[at] >= leastConfidence);
  }

  /** Runs the decoder over a whole script. */
  public Odds oddsOf(Script script) {
    runs.add(new Odds(script, opinions));
    return runs.getLast();
  }

  /** For each of some corrections, the log of the probability of all that it does not just copy. */
  public double[] logChancesOfDepartures(List<Script> scripts) {
    return Departures.logChancesOf(scripts, opinions);
  }

  /** The first run that reached a step of this script, which is the one that decided it. */
  public Odds oddsAt(Script script, int step) {
    return runs.stream()
        .filter(run -> run.reaches(script, step))
        .findFirst()
        .orElseGet(() -> oddsOf(script));
  }

  @Override
  public void close() {
    scope.close();
  }
}
