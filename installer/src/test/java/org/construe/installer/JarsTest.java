package org.construe.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarsTest {
  @Test
  void keepsWhatThisPlatformLoadsAndLaysOutTheNotices(@TempDir Path folder) throws IOException {
    List<String> needed =
        List.of(
            "META-INF/NOTICE.txt",
            "com/sun/jna/linux-x86-64/libjnidispatch.so",
            "com/sun/jna/win32/StdCall.class",
            "edu/stanford/nlp/tagger/maxent/MaxentTagger.class",
            "jnilib/linux-x86_64/cu128/libdjl_torch.so",
            "native/lib/tokenizers.properties");
    List<String> spare =
        List.of(
            "com/sun/jna/linux-x86/libjnidispatch.so",
            "edu/stanford/nlp/coref/CorefSystem.class",
            "jnilib/osx-aarch64/cpu/libdjl_torch.dylib",
            "native/lib/win-x86_64/cpu/tokenizers.dll");
    Path jar = folder.resolve("library-1.0.jar");
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (List<String> names : List.of(needed, spare)) {
        for (String name : names) {
          zip.putNextEntry(new ZipEntry(name));
        }
      }
    }
    Path payload = Files.createDirectory(folder.resolve("payload"));

    new Jars(Platform.LINUX).copy(jar, payload, folder.resolve("licences"));

    try (var copy = new ZipFile(payload.resolve(jar.getFileName()).toFile())) {
      assertThat(copy.stream().map(ZipEntry::getName)).containsExactlyInAnyOrderElementsOf(needed);
    }
    assertThat(folder.resolve("licences/library-1.0/META-INF/NOTICE.txt")).exists();
  }
}
