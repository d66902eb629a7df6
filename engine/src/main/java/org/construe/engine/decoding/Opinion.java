package org.construe.engine.decoding;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.construe.engine.Guidance;
import org.construe.engine.level.Impression;
import org.construe.engine.level.LevelHead;
import org.construe.engine.network.Decoding;
import org.construe.engine.network.Forecast;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.network.Memory;
import org.construe.engine.network.Network;
import org.construe.engine.network.Predictor;
import org.construe.engine.network.Reading;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.jspecify.annotations.Nullable;

/**
 * What one network makes of one sentence. All but the encoding is worked out when it is first
 * needed.
 */
public final class Opinion {
  private final Network network;
  private final int copyCount;
  private final Pieces sentence;
  private final Reading reading;
  private final Optional<LevelHead> levelHead;
  private final boolean guided;
  private final double share;
  private Predictor.@Nullable Scores scores;
  private @Nullable MaskedCopies copies;
  private @Nullable Memory memory;

  Opinion(
      Corrector.Member member, double share, Pieces sentence, Reading reading, Guidance guidance) {
    this.share = share;
    this.network = member.network();
    this.copyCount = member.copies();
    this.guided = guidance == Guidance.ON || member.alwaysGuided();
    this.levelHead = member.levelHead();
    this.sentence = sentence;
    this.reading = reading;
  }

  public Reading reading() {
    return reading;
  }

  /** The constructions that the sentence seems to be reaching for. */
  public Forecast forecast() {
    return scores()
        .map(
            found ->
                Forecast.of(found, network.predictor().orElseThrow().inventory(), List.of(sentence))
                    .getFirst())
        .orElse(Forecast.NONE);
  }

  /** The copies that guide the decoder. The sentence seeds them, so they are the same each time. */
  public MaskedCopies copies() {
    if (copies == null) {
      var random = new SplittableRandom(Arrays.hashCode(sentence.ids()));
      copies =
          !guided || scores().isEmpty()
              ? new MaskedCopies(List.of())
              : network
                  .copiesOf(reading, List.of(sentence), List.of(forecast()), copyCount, random)
                  .getFirst();
    }
    return copies;
  }

  /** The encoder's attention in each layer, for which the sentence is read again. */
  public List<NDArray> attention() {
    return network.attentionIn(scope(), sentence);
  }

  Optional<LevelHead.Score> level() {
    return levelHead.map(head -> head.scoreOf(Impression.of(reading).getFirst()));
  }

  /** Its part in an ensemble's odds. The members' shares add up to 1. */
  double share() {
    return share;
  }

  Run decode(List<Script> scripts) {
    if (memory == null) {
      memory =
          network.remember(reading, copies().items().isEmpty() ? List.of() : List.of(copies()));
    }
    // A long sentence with many errors takes dozens of runs, so only their results are kept.
    try (NDManager own = scope().newSubManager()) {
      Decoding decoding = network.decode(own, memory, scripts);
      decoding.tensors().attach(scope());
      return new Run(this, decoding);
    }
  }

  /** p_gen at each of some steps: [steps, vocabulary], row after row. */
  float[] generate(Decoding decoding, long[] steps) {
    try (NDManager own = scope().newSubManager()) {
      return network.chances(own, decoding, steps).toFloatArray();
    }
  }

  boolean detects() {
    return network.architecture().steered();
  }

  private NDManager scope() {
    return reading.padding().getManager();
  }

  private Optional<Predictor.Scores> scores() {
    if (scores == null && sentence.wordCount() > 0) {
      scores =
          network
              .predictor()
              .map(predictor -> predictor.score(reading.middle(), List.of(sentence)))
              .orElse(null);
    }
    return Optional.ofNullable(scores);
  }
}
