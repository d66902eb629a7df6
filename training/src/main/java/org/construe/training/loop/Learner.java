package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.training.GradientCollector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.construe.engine.network.Forecast;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.network.Network;
import org.construe.engine.network.Predictor;
import org.construe.engine.network.Reading;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Torch;
import org.construe.training.recipe.Stage;
import org.jspecify.annotations.Nullable;

/** A network with its optimisers, which learns from a batch at a time. */
final class Learner {
  /** The predictor starts from nothing and is shallow, so it can take longer strides. */
  private static final double PREDICTOR_STRIDE = 3;

  /** How many masked copies a batch gets. Some get none, so that the weights also run without. */
  private static final int[] COPIES = {0, 0, 0, 1, 1, 2, 2, 2, 3, 4};

  /** What a batch cost before the step. A part that did not learn has NaN. */
  record Losses(double correction, double prediction) {}

  private final Network network;
  private final Parameters parameters;
  private final AdamW corrector;
  private final AdamW predictor;

  Learner(Network network, Parameters parameters, @Nullable Safetensors saved) {
    this.network = network;
    this.parameters = parameters;
    var ofCorrector = new LinkedHashMap<String, NDArray>();
    var ofPredictor = new LinkedHashMap<String, NDArray>();
    parameters
        .trained()
        .forEach(
            (name, weight) ->
                (name.startsWith(Predictor.PREFIX) ? ofPredictor : ofCorrector).put(name, weight));
    corrector = new AdamW(ofCorrector, saved);
    predictor = new AdamW(ofPredictor, saved);
  }

  Losses learn(List<Example> batch, Stage.Learner who, double rate, RandomGenerator random) {
    try (NDManager scope = parameters.scope().newSubManager()) {
      Losses losses =
          who == Stage.Learner.PREDICTOR
              ? predict(scope, batch)
              : correct(scope, batch, who == Stage.Learner.BOTH, random);
      if (who != Stage.Learner.PREDICTOR) {
        corrector.step(scope, rate);
      }
      if (who != Stage.Learner.CORRECTOR) {
        predictor.step(scope, rate * PREDICTOR_STRIDE);
      }
      return losses;
    }
  }

  /** The weights and all that the optimisers remember. */
  Map<String, NDArray> state() {
    var state = new LinkedHashMap<>(parameters.trained());
    state.putAll(corrector.state());
    state.putAll(predictor.state());
    return state;
  }

  private Losses predict(NDManager scope, List<Example> batch) {
    List<Pieces> sources = batch.stream().map(Example::source).toList();
    NDArray middle = Torch.withoutGradients(() -> network.readMiddle(scope, sources));
    try (GradientCollector _ = Torch.engine().newGradientCollector()) {
      Optional<NDArray> loss =
          PredictionLoss.of(network.predictor().orElseThrow().score(middle, sources), batch);
      loss.ifPresent(parameters::backward);
      return new Losses(Double.NaN, valueOf(loss));
    }
  }

  /**
   * The corrector is given predicted schemes, never the true ones, which it would learn to trust.
   */
  private Losses correct(
      NDManager scope, List<Example> batch, boolean guided, RandomGenerator random) {
    List<Pieces> sources = batch.stream().map(Example::source).toList();
    try (GradientCollector _ = Torch.engine().newGradientCollector()) {
      Reading reading = network.read(scope, sources);
      Optional<NDArray> prediction = Optional.empty();
      var copies = new ArrayList<MaskedCopies>();
      if (guided) {
        Predictor head = network.predictor().orElseThrow();
        Predictor.Scores scores = head.score(reading.middle(), sources);
        prediction = PredictionLoss.of(scores, batch);
        int count = COPIES[random.nextInt(COPIES.length)];
        List<Forecast> forecasts =
            count == 0 ? List.of() : Forecast.of(scores, head.inventory(), sources);
        for (int i = 0; i < forecasts.size(); i++) {
          copies.add(MaskedCopies.of(sources.get(i), forecasts.get(i).schemes(count, random)));
        }
      }
      NDArray correction =
          CorrectionLoss.of(
              network,
              network.remember(reading, copies),
              batch.stream().map(Example::script).toList());
      parameters.backward(prediction.map(correction::add).orElse(correction));
      return new Losses(correction.getFloat(), valueOf(prediction));
    }
  }

  private static double valueOf(Optional<NDArray> loss) {
    return loss.map(NDArray::getFloat).orElse(Float.NaN);
  }
}
