package org.construe.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.construe.engine.network.Architecture;
import org.construe.engine.report.Thresholds;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Precision;
import org.construe.engine.tensor.Safetensors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFolderTest {
  @TempDir private Path folder;

  @Test
  void aFolderWithNoModelIsRefusedByName() {
    assertThatThrownBy(() -> new ModelFolder(folder).info())
        .hasMessage(folder + " is not a model: it has no model.json");
  }

  @Test
  void aLaterFormatIsRefusedByName() throws IOException {
    Files.writeString(folder.resolve("model.json"), "{\"format\": 2}");
    assertThatThrownBy(() -> new ModelFolder(folder).info()).hasMessageContaining("format '2'");
  }

  @Test
  void thresholdsAreTheModelsOwnOrElseTheDefault() throws IOException {
    var bar = new Thresholds.Bar(0.3, 0.7);
    Thresholds own = Thresholds.DEFAULT.withBars(bar, bar, bar);
    var model = new ModelFolder(folder);
    model.write(
        new ModelInfo(1, "en", "any", Architecture.STANDARD, null, 2, false, own), Map.of(), null);
    assertThat(model.info().thresholds()).isEqualTo(own);

    Path file = folder.resolve("model.json");
    String json = Files.readString(file);
    Files.writeString(file, json.replace("0.3,", "3,"));
    assertThatThrownBy(model::info).hasMessageContaining("model.json");
    Files.writeString(file, json.replaceFirst("(?s),\\s*\"thresholds.*", "}"));
    assertThat(model.info().thresholds()).isEqualTo(Thresholds.DEFAULT);
  }

  @Test
  void weightsRefuseAnotherInventory() throws IOException {
    new ModelFolder(folder)
        .write(
            new ModelInfo(
                1,
                "en",
                "any",
                Architecture.STANDARD,
                "another hash",
                2,
                false,
                Thresholds.DEFAULT),
            Map.of(),
            null);
    assertThatThrownBy(() -> new ModelFolder(folder).inventory())
        .hasMessageContaining("another inventory");
  }

  @Test
  void weightsAreCheckedForNameShapeAndLength() throws IOException {
    Path file = folder.resolve("weights.safetensors");
    try (NDManager scope = Hardware.cpu(Precision.FP32).newScope()) {
      Safetensors.write(
          file, Map.of("gate", scope.create(new float[] {0.5f, -2})), DataType.FLOAT16);
      try (Safetensors weights = Safetensors.open(file)) {
        assertThat(weights.read(scope, "gate", new Shape(2)).toFloatArray())
            .containsExactly(0.5f, -2);
        assertThatThrownBy(() -> weights.read(scope, "gate", new Shape(3)))
            .hasMessageContaining("shape");
        assertThatThrownBy(() -> weights.read(scope, "door", new Shape(2)))
            .hasMessageContaining("no tensor door");
      }
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 1));
      try (Safetensors weights = Safetensors.open(file)) {
        assertThatThrownBy(() -> weights.read(scope, "gate", new Shape(2)))
            .hasMessageContaining("cut short");
      }
    }
  }
}
