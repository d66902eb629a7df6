package org.construe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
  @Test
  void theProgramInTheManualCompilesAgainstTheEngineAlone(@TempDir Path folder) throws IOException {
    String manual = Files.readString(Path.of("../docs/library.md"));
    String program = manual.split("```java")[1].split("```")[0];
    Path source = Files.writeString(folder.resolve("Example.java"), program);
    var complaints = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, complaints, complaints, "-proc:none", source.toString());

    assertThat(status).as(complaints::toString).isZero();
    assertThat(folder.resolve("Example.class")).exists();
  }
}
