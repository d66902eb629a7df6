package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.tensor.Layer;
import org.construe.engine.tensor.Tensors;
import org.construe.engine.tensor.Torch;
import org.jspecify.annotations.Nullable;

/**
 * The backbone: embeddings and a stack of layers, which masked copies can join part of the way up.
 */
final class Encoder {
  /**
   * What is kept of a pass through the encoder. States are [batch, source, width].
   *
   * @param halfway after half of the layers
   * @param middle where masked copies join
   * @param contexts for each layer from there on, unless no copies will join
   */
  record States(
      NDArray halfway, NDArray middle, NDArray last, List<EncoderLayer.Context> contexts) {}

  private static final Pattern WEIGHT = Pattern.compile("encoder\\.(\\d+)?");

  private final BackboneConfig config;
  private final int joinLayer;
  private final Layer pieces;
  private final NDArray positions;
  private final @Nullable TenseHint tenses;
  private final Layer norm;
  private final List<EncoderLayer> layers;

  Encoder(Pretrained backbone, Architecture architecture) {
    config = backbone.config();
    joinLayer = architecture.joinLayer();
    String stored = config.family() + ".embeddings.";
    pieces = backbone.pieces();
    NDArray segments =
        backbone.tensor(stored + "token_type_embeddings.weight", config.segments(), config.width());
    positions =
        backbone
            .tensor(stored + "position_embeddings.weight", config.positions(), config.width())
            .addi(segments.get(0));
    tenses = architecture.tenses() ? new TenseHint(backbone.parameters(), config.width()) : null;
    norm =
        backbone.parameters().withDropout(backbone.layerNorm("encoder.norm", stored + "LayerNorm"));
    layers =
        IntStream.range(
                0, Objects.requireNonNullElse(architecture.encoderLayers(), config.layers()))
            .mapToObj(i -> new EncoderLayer(backbone, i))
            .toList();
  }

  int depth() {
    return layers.size();
  }

  /** The frozen table of pieces. */
  Layer pieces() {
    return pieces;
  }

  /** What each of the first {@code depth} layers makes of these sentences. */
  List<EncoderLayer.Output> encode(List<Pieces> sentences, NDArray padding, int depth) {
    return climb(embed(padding.getManager(), sentences), padding, 0, depth);
  }

  /** No gradient reaches the first {@code resting} layers, which are all below the copies. */
  States encodeAbove(int resting, List<Pieces> sentences, NDArray padding) {
    if (resting == 0) {
      return statesIn(encode(sentences, padding, depth()), sentences);
    }
    var outputs =
        new ArrayList<>(Torch.withoutGradients(() -> encode(sentences, padding, resting)));
    NDArray floor = outputs.getLast().states().stopGradient();
    floor.setRequiresGradient(true); // The tape of 8-bit products sends one to every input.
    outputs.addAll(climb(floor, padding, resting, depth()));
    return statesIn(outputs, sentences);
  }

  /** Whether the weight of this name is in the first so many layers, or under them. */
  static boolean isWithin(int layers, String weight) {
    Matcher name = WEIGHT.matcher(weight);
    return name.lookingAt()
        && (name.group(1) == null ? 0 : Integer.parseInt(name.group(1))) < layers;
  }

  private List<EncoderLayer.Output> climb(NDArray start, NDArray padding, int from, int to) {
    NDArray states = start;
    NDArray bias = asBias(padding);
    var outputs = new ArrayList<EncoderLayer.Output>();
    for (EncoderLayer layer : layers.subList(from, to)) {
      outputs.add(layer.forward(states, null, bias));
      states = outputs.getLast().states();
    }
    return outputs;
  }

  private States statesIn(List<EncoderLayer.Output> outputs, List<Pieces> sentences) {
    return new States(
        outputs.get(halfway() - 1).states(),
        outputs.get(joinLayer - 1).states(),
        told(outputs.getLast().states(), sentences),
        outputs.stream().skip(joinLayer).map(EncoderLayer.Output::context).toList());
  }

  /**
   * What {@link #encode} gives for each sentence alone, in the scope of its padding. All else is
   * freed layer by layer, so that the next finds that memory in the cache.
   */
  List<States> encodeEach(List<Pieces> sentences, List<NDArray> paddings, boolean forCopies) {
    var states = new HashMap<Integer, List<NDArray>>();
    var projections = new ArrayList<List<NDArray>>();
    try (NDManager shared = paddings.getFirst().getManager().newSubManager()) {
      NDArray x =
          NDArrays.concat(
              new NDList(sentences.stream().map(each -> embed(shared, List.of(each))).toList()), 1);
      for (int done = 1; done <= depth(); done++) {
        try (NDManager own = shared.newSubManager()) {
          x.attach(own);
          EncoderLayer.Strung output = layers.get(done - 1).forwardEach(x, paddings);
          x = output.states();
          x.attach(shared);
          if (done == halfway() || done == joinLayer || done == depth()) {
            states.put(done, apart(x, paddings));
          }
          if (forCopies && done > joinLayer) {
            projections.add(apart(output.projections(), paddings));
          }
        }
      }
    }
    return IntStream.range(0, sentences.size())
        .mapToObj(
            i ->
                new States(
                    Objects.requireNonNull(states.get(halfway())).get(i),
                    Objects.requireNonNull(states.get(joinLayer)).get(i),
                    told(
                        Objects.requireNonNull(states.get(depth())).get(i),
                        List.of(sentences.get(i))),
                    projections.stream()
                        .map(layer -> layer.get(i).split(3, 2))
                        .map(parts -> new EncoderLayer.Context(parts.get(1), parts.get(2)))
                        .toList()))
        .toList();
  }

  /** Takes masked copies through the last layers. They see the sentence; it does not see them. */
  NDArray join(NDArray copies, States sentence, NDArray padding) {
    NDArray states = copies;
    NDArray bias = asBias(padding);
    for (int i = joinLayer; i < depth(); i++) {
      states = layers.get(i).forward(states, sentence.contexts().get(i - joinLayer), bias).states();
    }
    return states;
  }

  private int halfway() {
    return (depth() + 1) / 2;
  }

  /** Each sentence's rows, in the scope of its padding. */
  private static List<NDArray> apart(NDArray strung, List<NDArray> paddings) {
    long[] ends = paddings.stream().mapToLong(NDArray::size).toArray();
    Arrays.parallelPrefix(ends, Long::sum);
    List<NDArray> parts = strung.split(ends, 1).subList(0, ends.length);
    for (int i = 0; i < ends.length; i++) {
      parts.get(i).attach(paddings.get(i).getManager());
    }
    return parts;
  }

  private NDArray embed(NDManager scope, List<Pieces> sentences) {
    List<int[]> ids = sentences.stream().map(Pieces::ids).toList();
    NDArray source = Tensors.padded(scope, ids, config.padding()); // [batch, source]
    NDArray order = Tensors.positions(scope, source.size(1)).add(config.firstPosition());
    NDArray states = norm.forward(pieces.forward(source).add(Tensors.lookUp(order, positions)));
    return tenses == null ? states : tenses.addedTo(states, sentences);
  }

  private NDArray told(NDArray last, List<Pieces> sentences) {
    return tenses == null ? last : tenses.scaling(last, sentences);
  }

  private static NDArray asBias(NDArray padding) {
    return padding.reshape(padding.size(0), 1, 1, -1);
  }
}
