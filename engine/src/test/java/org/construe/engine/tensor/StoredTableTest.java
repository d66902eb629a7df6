package org.construe.engine.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.construe.inventory.ConstrueException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StoredTableTest {
  private static final Shape SHAPE = new Shape(4, 2);

  @AutoClose private final NDManager scope = Hardware.cpu(Precision.FP32).newScope();
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"FLOAT32", "FLOAT16"})
  void rowsAreThoseOfTheTableInTheShapeOfTheIndices(DataType type) throws IOException {
    try (StoredTable table = tableIn(saved(type))) {
      NDArray rows = table.forward(scope.create(new long[][] {{3, 0, 3}}));

      assertThat(rows.getShape()).isEqualTo(new Shape(1, 3, 2));
      assertThat(rows.toFloatArray()).containsExactly(6, 7, 0, 1, 6, 7);
    }
  }

  @Test
  void anInterruptedThreadDoesNotSpoilIt() throws IOException {
    try (StoredTable table = tableIn(saved(DataType.FLOAT32))) {
      NDArray second = scope.create(new long[] {1});
      Thread.currentThread().interrupt();
      try {
        table.forward(second);
      } finally {
        Thread.interrupted();
      }
      assertThat(table.forward(second).toFloatArray()).containsExactly(2, 3);
    }
  }

  @Test
  void aFileThatIsCutShortIsRefusedAtOnce() throws IOException {
    Path file = saved(DataType.FLOAT32);
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 1));

    assertThatThrownBy(() -> tableIn(file))
        .isInstanceOf(ConstrueException.class)
        .hasMessageEndingWith("it is cut short");
  }

  private Path saved(DataType type) throws IOException {
    Path file = folder.resolve("model.safetensors");
    Safetensors.write(file, Map.of("table", scope.arange(8f).reshape(SHAPE)), type);
    return file;
  }

  private static StoredTable tableIn(Path file) {
    try (Safetensors stored = Safetensors.open(file)) {
      return stored.table("table", SHAPE);
    }
  }
}
