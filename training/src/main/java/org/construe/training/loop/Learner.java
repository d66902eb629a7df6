package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.training.GradientCollector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.construe.engine.network.Forecast;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.network.Memory;
import org.construe.engine.network.Network;
import org.construe.engine.network.Predictor;
import org.construe.engine.network.Reading;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Tensors;
import org.construe.engine.tensor.Torch;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.construe.training.recipe.Stage;
import org.jspecify.annotations.Nullable;

/** A network with its optimisers, which learns from a batch at a time. */
final class Learner {
  /** The predictor starts from nothing and is shallow, so it can take longer strides. */
  private static final double PREDICTOR_STRIDE = 3;

  /** The tenses' gains start from nothing too, and must grow to about 1 in a short run. */
  private static final double TENSES_STRIDE = 80;

  private static final double FASTEST_FOR_TENSES = 0.012;

  /** How many masked copies a batch gets. Some get none, so that the weights also run without. */
  private static final int[] COPIES = {0, 0, 0, 1, 1, 2, 2, 2, 3, 4};

  /** A rehearsed sentence stands for all the text that is not there, and so counts for several. */
  private static final float REHEARSAL_WEIGHT = 5;

  /** What a batch cost before the step. A part that did not learn has NaN. */
  record Losses(double correction, double prediction) {}

  /** Whether the corrector reads masked copies, and how many of its first layers rest. */
  private record Manner(boolean guided, int resting) {}

  private final Network network;
  private final @Nullable Teacher teacher;
  private final Parameters parameters;
  private final boolean isOracle;
  private final AdamW corrector;
  private final AdamW predictor;
  private final AdamW tenses;

  /** A teacher is needed only for examples that are taught. */
  Learner(
      Network network,
      Parameters parameters,
      @Nullable Safetensors saved,
      @Nullable Teacher teacher,
      Recipe.MaskingMethod masking) {
    isOracle = masking == Recipe.MaskingMethod.ORACLE;
    this.teacher = teacher;
    this.network = network;
    this.parameters = parameters;
    Predicate<String> predicts = name -> name.startsWith(Predictor.PREFIX);
    predictor = optimiserOf(predicts, saved);
    tenses = optimiserOf(Network.TENSE_GAINS::equals, saved);
    corrector = optimiserOf(predicts.or(Network.TENSE_GAINS::equals).negate(), saved);
  }

  private AdamW optimiserOf(Predicate<String> names, @Nullable Safetensors saved) {
    var weights = new LinkedHashMap<>(parameters.trained());
    weights.keySet().removeIf(names.negate());
    return new AdamW(weights, saved);
  }

  Losses learn(List<Example> batch, Stage stage, int step, double rate, RandomGenerator random) {
    Stage.Learner who = stage.learns();
    int resting = Math.min(stage.restingAt(step), network.architecture().joinLayer());
    parameters.dropOut(stage.dropout(), random);
    try (NDManager scope = parameters.scope().newSubManager()) {
      Losses losses =
          who == Stage.Learner.PREDICTOR
              ? predict(scope, batch)
              : correctAndRehearse(
                  scope, batch, new Manner(who == Stage.Learner.BOTH, resting), random);
      if (who != Stage.Learner.PREDICTOR) {
        // A step of no length still clears the gradients.
        corrector.step(
            scope, who.includesCorrector() ? rate : 0, weight -> Network.rests(weight, resting));
        tenses.step(scope, Math.min(FASTEST_FOR_TENSES, rate * TENSES_STRIDE));
      }
      if (who.includesPredictor()) {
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
    state.putAll(tenses.state());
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

  /** The losses are those of the examples with answers of their own, if the batch has any. */
  private Losses correctAndRehearse(
      NDManager scope, List<Example> batch, Manner manner, RandomGenerator random) {
    var losses = new ArrayList<Losses>();
    for (boolean rehearsed : List.of(false, true)) {
      List<Example> part =
          batch.stream()
              .filter(example -> (example.take() == Source.Take.REHEARSAL) == rehearsed)
              .toList();
      if (!part.isEmpty()) {
        float share = (float) part.size() / batch.size();
        losses.add(
            correct(scope, part, manner, share * (rehearsed ? REHEARSAL_WEIGHT : 1), random));
      }
    }
    return losses.getFirst();
  }

  /** Only an oracle gives the corrector the true schemes, which it learns to trust. */
  private Losses correct(
      NDManager scope, List<Example> batch, Manner manner, float weight, RandomGenerator random) {
    List<Pieces> sources = batch.stream().map(Example::source).toList();
    List<Script> scripts = batch.stream().map(Example::script).toList();
    try (GradientCollector _ = Torch.engine().newGradientCollector()) {
      Reading reading = network.read(scope, sources, manner.resting());
      Optional<NDArray> prediction = Optional.empty();
      List<MaskedCopies> copies = List.of();
      if (manner.guided()) {
        Predictor head = network.predictor().orElseThrow();
        Predictor.Scores scores = head.score(reading.middle(), sources);
        prediction = PredictionLoss.of(scores, batch);
        int count = COPIES[random.nextInt(COPIES.length)];
        if (count > 0) {
          copies =
              isOracle
                  ? batch.stream().map(example -> example.trueCopies(count)).toList()
                  : network.copiesOf(
                      reading,
                      sources,
                      Forecast.of(scores, head.inventory(), sources),
                      count,
                      random);
        }
      }
      Memory memory = network.remember(reading, copies);
      NDArray correction =
          batch.getFirst().take().isTaught()
              ? driftOf(memory, batch, copies)
              : CorrectionLoss.of(network, memory, scripts);
      parameters.backward(
          Tensors.scaled(prediction.map(correction::add).orElse(correction), weight));
      return new Losses(correction.getFloat(), valueOf(prediction));
    }
  }

  private NDArray driftOf(Memory memory, List<Example> batch, List<MaskedCopies> copies) {
    Teacher from = Objects.requireNonNull(teacher);
    NDManager scope = memory.padding().getManager();
    RehearsalLoss.Odds taught =
        batch.getFirst().take() == Source.Take.ESSAYS
            ? from.oddsCorrecting(scope, batch.stream().map(Example::source).toList(), copies)
            : from.oddsAlong(scope, batch.stream().map(Example::script).toList(), copies);
    return RehearsalLoss.of(taught.matchedBy(network, memory), taught);
  }

  private static double valueOf(Optional<NDArray> loss) {
    return loss.map(NDArray::getFloat).orElse(Float.NaN);
  }
}
