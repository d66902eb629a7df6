package org.construe.engine.tensor;

import java.io.IOException;
import org.junit.jupiter.api.io.TempDir;
import java.nio.file.Path;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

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
