package org.construe.engine.decoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.construe.engine.Guidance;
import org.construe.engine.Shipped;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Precision;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnsembleTest {
  @Test
  void detectionIsThatOfTheMembersThatLearnedIt(@TempDir Path folder) throws IOException {
    ModelFolder shipped = ModelFolder.shipped("en");
    ModelFolder unsteered = altered(shipped, folder, "\"steered\" : true", "\"steered\" : false");
    Pieces sentence = Shipped.cut("She like tea.");

    try (var both =
            new Corrector(
                List.of(unsteered, shipped),
                Guidance.OFF,
                Hardware.cpu(Precision.FP32),
                Progress.SILENT);
        Pass together = both.read(sentence);
        Pass alone = Shipped.exact().read(sentence)) {
      assertThat(together.suspicionOf(1)).isEqualTo(alone.suspicionOf(1)).isGreaterThan(0.5);
    }
  }

  @Test
  void aMemberWeighsAsMuchAsItsEncoderIsDeep(@TempDir Path folder) throws IOException {
    ModelFolder shipped = ModelFolder.shipped("en");
    ModelFolder shallow =
        altered(shipped, folder, "\"encoderLayers\" : null", "\"encoderLayers\" : 11");

    double deep = suspicionBy(shipped);
    double other = suspicionBy(shallow);

    assertThat(other).isNotCloseTo(deep, within(0.01));
    assertThat(suspicionBy(shallow, shipped))
        .isCloseTo((12 * deep + 11 * other) / 23, within(1e-6));
  }

  /** A copy of a model, with some words of its model.json replaced. */
  private static ModelFolder altered(ModelFolder model, Path folder, String words, String others)
      throws IOException {
    var copy = new ModelFolder(folder);
    Files.copy(model.weights(), copy.weights());
    Files.writeString(
        folder.resolve("model.json"),
        Files.readString(model.path().resolve("model.json")).replace(words, others));
    return copy;
  }

  private static double suspicionBy(ModelFolder... models) {
    try (var corrector =
            new Corrector(
                List.of(models), Guidance.OFF, Hardware.cpu(Precision.FP32), Progress.SILENT);
        Pass pass = corrector.read(Shipped.cut("We went in town."))) {
      return pass.suspicionOf(2);
    }
  }

  @Test
  void membersMustShareATokenizer() {
    List<ModelFolder> models = List.of(ModelFolder.shipped("en"), ModelFolder.shipped("zh"));

    assertThatThrownBy(
            () ->
                new Corrector(models, Guidance.OFF, Hardware.cpu(Precision.FP32), Progress.SILENT))
        .isInstanceOf(ConstrueException.class)
        .hasMessageContaining("another tokenizer");
  }
}
