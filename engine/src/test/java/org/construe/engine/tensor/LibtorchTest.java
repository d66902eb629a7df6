package org.construe.engine.tensor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibtorchTest {
  @TempDir Path folder;

  @Test
  void aFolderWithoutLibtorchIsNotUsed() {
    assertThat(Libtorch.faultOf(folder)).contains("is missing");
  }

  @Test
  void aBrokenLibtorchFailsInAnotherProcess() throws IOException {
    Files.writeString(folder.resolve(System.mapLibraryName("torch")), "not a library");
    assertThat(Libtorch.faultOf(folder)).get().asString().contains("does not load");
  }
}
