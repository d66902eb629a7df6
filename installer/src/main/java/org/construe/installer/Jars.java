package org.construe.installer;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies jars into a package, without what this platform's Construe never loads. */
record Jars(Platform platform) {
  /** Construe uses CoreNLP's tokeniser and tagger, and none of these. */
  private static final Pattern UNUSED_CORENLP =
      Pattern.compile(
          "edu/stanford/nlp/(benchmarks|classify|coref|dcoref|ie|naturalli|neural|paragraphs|parser"
              + "|patterns|pipeline|quoteattribution|scenegraph|semgraph|sentiment|simple|time"
              + "|wordseg)/.*");

  private static final Pattern NOTICE =
      Pattern.compile("(?i)(META-INF/)?[^/]*(LICEN[CS]E|NOTICE|COPYING)[^/]*(?<!\\.class)");

  /** Copies the jar to {@code folder}, and its own notices to where people can read them. */
  void copy(Path jar, Path folder, Path notices) throws IOException {
    Path copy = Files.copy(jar, folder.resolve(jar.getFileName()));
    try (FileSystem zip = FileSystems.newFileSystem(copy)) {
      for (Path entry : filesIn(zip)) {
        String name = entry.toString().substring(1);
        if (platform.isForeign(name) || UNUSED_CORENLP.matcher(name).matches()) {
          Files.delete(entry);
        } else if (NOTICE.matcher(name).matches()) {
          Path notice =
              notices.resolve(jar.getFileName().toString().replace(".jar", "")).resolve(name);
          Files.createDirectories(notice.getParent());
          Files.copy(entry, notice);
        }
      }
    }
  }

  private static List<Path> filesIn(FileSystem zip) throws IOException {
    try (Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      return entries.filter(Files::isRegularFile).toList();
    }
  }
}
