package org.construe.training.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ai.djl.ndarray.NDArray;
import ai.djl.training.GradientCollector;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.construe.engine.DeviceChoice;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.Network;
import org.construe.engine.network.Reading;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Precision;
import org.construe.engine.tensor.Safetensors;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.Progress;
import org.construe.training.corpus.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradientTest {
  /** Several, since rounding can change the size of one sentence's gradient by half. */
  private static final List<Pair> PAIRS =
      List.of(
          new Pair(
              "The bridge was rebuilt after the flood.", "A tower was rebuilt before the flood."),
          new Pair("We walked to the old mill.", "They ran to the mill again."),
          new Pair("Her garden is full of roses.", "Our garden was full of weeds."),
          new Pair("Nobody heard the bell ring.", "Everybody heard a dog bark."));

  @Test
  void eightBitProductsPointTheWayThatExactOnesDo() {
    assumeTrue(Hardware.forTraining(DeviceChoice.CPU).precision() != Precision.FP32, "needs x86");
    Map<String, float[]> exact = gradients(Precision.FP32, 0);
    Map<String, float[]> rough = gradients(Precision.INT8, 0);

    assertThat(exact)
        .allSatisfy(
            (name, a) -> {
              float[] b = rough.get(name);
              assertThat(cosine(a, b)).as(name).isGreaterThan(0.7);
              assertThat(Math.sqrt(dot(b, b) / dot(a, a))).as(name).isBetween(0.7, 1.4);
            });
  }

  @ParameterizedTest
  @CsvSource({"FP32, 0.999", "INT8, 0.7"})
  void restingLayersGetNoGradientAndTheOthersKeepTheirs(Precision precision, double likeness) {
    assumeTrue(
        precision == Precision.FP32
            || Hardware.forChecking(DeviceChoice.CPU).precision() == precision,
        "needs x86");
    Map<String, float[]> whole = gradients(precision, 0);

    assertThat(whole.keySet().stream().filter(name -> Network.rests(name, 5)))
        .containsExactly("encoder.norm.weight", "encoder.0.qkv.down");
    assertThat(gradients(precision, 5))
        .allSatisfy(
            (name, gradient) -> {
              if (Network.rests(name, 5)) {
                assertThat(gradient).as(name).containsOnly(0);
              } else {
                assertThat(cosine(gradient, whole.get(name))).as(name).isBetween(likeness, 1.001);
              }
            });
  }

  private static Map<String, float[]> gradients(Precision precision, int resting) {
    ModelFolder model = ModelFolder.shipped("en");
    Path backbone = model.info().fetchBackbone(Progress.SILENT);
    try (Safetensors saved = Safetensors.open(model.weights());
        Parameters parameters = Parameters.toTrain(Hardware.cpu(precision), 1, saved);
        var vocabulary = new Vocabulary(backbone);
        GradientCollector _ = Torch.engine().newGradientCollector()) {
      var network = new Network(backbone, model.info().architecture(), null, parameters);
      List<Script> scripts =
          PAIRS.stream()
              .map(
                  pair ->
                      Script.between(
                          vocabulary.cut(pair.source(), List.of()),
                          vocabulary.cut(pair.target(), List.of())))
              .toList();
      Reading reading =
          network.read(parameters.scope(), scripts.stream().map(Script::source).toList(), resting);
      parameters.backward(
          CorrectionLoss.of(network, network.remember(reading, List.of()), scripts));

      var gradients = new LinkedHashMap<String, float[]>();
      for (String name :
          List.of(
              "encoder.norm.weight",
              "encoder.0.qkv.down",
              "encoder.5.expand.up",
              "encoder.11.contract.down",
              "generator.transform.up",
              "decoder.cursor.weight")) {
        NDArray weight = parameters.trained().get(name);
        gradients.put(name, weight.getGradient().toFloatArray());
      }
      return gradients;
    }
  }

  private static double cosine(float[] a, float[] b) {
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> (double) a[i] * b[i]).sum();
  }
}
