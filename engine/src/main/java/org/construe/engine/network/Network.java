package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Tensors;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.constructions.Inventory;
import org.jspecify.annotations.Nullable;

/**
 * The whole network, for training and for checking alike: {@link #read}, then {@link #remember},
 * then {@link #decode}. Tensors that it returns belong to the scope given to {@code read}.
 */
public final class Network {
  /** The name of the weight by which the neighbours' tense scales the encoder's last states. */
  public static final String TENSE_GAINS = "tenses.gains";

  private final Architecture architecture;
  private final int depth;
  private final Encoder encoder;
  private final Layer detector;
  private final Decoder decoder;
  private final Generator generator;
  private final @Nullable Predictor predictor;
  private final @Nullable Guide guide;

  /**
   * Builds on the backbone in a folder. With no inventory it has no predictor, and takes no copies.
   */
  public Network(
      Path backbone,
      Architecture architecture,
      @Nullable Inventory inventory,
      Parameters parameters) {
    this.architecture = architecture;
    BackboneConfig config = BackboneConfig.read(backbone.resolve("config.json"));
    depth = Objects.requireNonNullElse(architecture.encoderLayers(), config.layers());
    if (depth > config.layers()) {
      throw new ConstrueException("The backbone has only " + config.layers() + " layers");
    }
    if (architecture.joinLayer() >= depth) {
      throw new ConstrueException(
          "The join layer must be below the backbone's " + depth + " layers");
    }
    try (Safetensors file = Safetensors.open(backbone.resolve("model.safetensors"))) {
      var pretrained = new Pretrained(config, file, parameters, architecture.rank());
      encoder = new Encoder(pretrained, architecture);
      generator = new Generator(pretrained, architecture);
    }
    detector = parameters.score("detector", config.width(), -2);
    decoder = new Decoder(parameters, architecture, encoder.pieces(), config.width());
    if (inventory == null) {
      predictor = null;
      guide = null;
    } else {
      var vocabulary = new ConstructionVocabulary(parameters, inventory);
      predictor = new Predictor(parameters, inventory, vocabulary, config.width());
      guide = new Guide(parameters, vocabulary, config.width());
    }
  }

  /** Whether the weight of this name means something only with one inventory. */
  public static boolean belongsToInventory(String weight) {
    return weight.startsWith(Predictor.PREFIX) || weight.startsWith(Guide.PREFIX);
  }

  /** Whether the weight of this name gets no gradient while so many layers rest. */
  public static boolean rests(String weight, int resting) {
    return Encoder.isWithin(resting, weight);
  }

  public Architecture architecture() {
    return architecture;
  }

  /** How many layers the encoder has. */
  public int depth() {
    return depth;
  }

  public Optional<Predictor> predictor() {
    return Optional.ofNullable(predictor);
  }

  /** Encodes sentences, and detects their errors (Al-Sabahi and Yang, eq. 3 and 10). */
  public Reading read(NDManager scope, List<Pieces> sentences) {
    return read(scope, sentences, 0);
  }

  /** The same, with no gradient for the first {@code resting} layers, up to the join layer. */
  public Reading read(NDManager scope, List<Pieces> sentences, int resting) {
    List<int[]> ids = sentences.stream().map(Pieces::ids).toList();
    NDArray padding = Tensors.padding(scope, ids);
    return readingOf(encoder.encodeAbove(resting, sentences, padding), padding);
  }

  /** The attention that {@link #read} pays in each layer: [1, heads, source, source]. */
  public List<NDArray> attentionIn(NDManager scope, Pieces sentence) {
    NDArray padding = scope.zeros(new Shape(1, sentence.length()));
    return encoder.encode(List.of(sentence), padding, encoder.depth()).stream()
        .map(EncoderLayer.Output::attention)
        .toList();
  }

  /** What {@link #read} gives for each sentence alone, in a scope of its own, at less cost. */
  public List<Reading> readEach(List<NDManager> scopes, List<Pieces> sentences) {
    List<int[]> ids = sentences.stream().map(Pieces::ids).toList();
    List<NDArray> paddings =
        IntStream.range(0, ids.size())
            .mapToObj(i -> scopes.get(i).zeros(new Shape(1, ids.get(i).length)))
            .toList();
    List<Encoder.States> states = encoder.encodeEach(sentences, paddings, guide != null);
    return IntStream.range(0, ids.size())
        .mapToObj(i -> readingOf(states.get(i), paddings.get(i)))
        .toList();
  }

  private Reading readingOf(Encoder.States states, NDArray padding) {
    return new Reading(states, padding, detector.forward(states.last()));
  }

  /** Only as much of {@link #read} as the predictor needs. */
  public NDArray readMiddle(NDManager scope, List<Pieces> sentences) {
    List<int[]> ids = sentences.stream().map(Pieces::ids).toList();
    return encoder
        .encode(sentences, Tensors.padding(scope, ids), architecture.joinLayer())
        .getLast()
        .states();
  }

  /** So many masked copies of each sentence of a reading, drawn from its forecast. */
  public List<MaskedCopies> copiesOf(
      Reading reading,
      List<Pieces> sentences,
      List<Forecast> forecasts,
      int count,
      RandomGenerator random) {
    float[] detection = Activation.sigmoid(reading.detection().stopGradient()).toFloatArray();
    var copies = new ArrayList<MaskedCopies>();
    for (Pieces sentence : sentences) {
      int first = copies.size() * detection.length / sentences.size();
      Forecast forecast = forecasts.get(copies.size());
      if (architecture.focused()) {
        forecast = forecast.focusedOn(sentence, piece -> detection[first + piece]);
      }
      copies.add(MaskedCopies.of(sentence, forecast.schemes(count, random)));
    }
    return copies;
  }

  /**
   * Prepares for decoding, with masked copies of every sentence or, if the list is empty, of none.
   */
  public Memory remember(Reading reading, List<MaskedCopies> copies) {
    NDManager scope = reading.padding().getManager();
    int[] own = IntStream.range(0, (int) reading.padding().size(1)).toArray();
    if (guide == null || copies.isEmpty()) {
      List<int[]> positions = Collections.nCopies((int) reading.padding().size(0), own);
      return decoder.remember(reading, reading.states(), positions, reading.padding());
    }
    List<int[]> starts = copies.stream().map(each -> each.each(MaskedCopies.Item::from)).toList();
    NDArray padding = reading.padding().concat(Tensors.padding(scope, starts), 1);
    NDArray joined = encoder.join(guide.embed(reading.middle(), copies), reading.kept(), padding);
    return decoder.remember(
        reading,
        reading.states().concat(joined, 1),
        starts.stream()
            .map(each -> IntStream.concat(IntStream.of(own), IntStream.of(each)).toArray())
            .toList(),
        padding);
  }

  /**
   * The copy attention and the gate at every step of one script for each sentence, or of any number
   * for a lone one. They, and all that is made on the way, belong to {@code scope}.
   */
  public Decoding decode(NDManager scope, Memory memory, List<Script> scripts) {
    return decoder.decode(scope, memory, scripts);
  }

  /** The log of p_gen, [steps, vocabulary], at steps that are counted through the whole batch. */
  public NDArray generate(Decoding decoding, long... steps) {
    return generator.logChances(decoding, decoding.gate().getManager().create(steps));
  }

  /** p_gen itself. It, and all that is made on the way, belongs to {@code scope}. */
  public NDArray chances(NDManager scope, Decoding decoding, long... steps) {
    return generator.chances(decoding, scope.create(steps));
  }
}
