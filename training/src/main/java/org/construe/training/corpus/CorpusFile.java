package org.construe.training.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.construe.inventory.ConstrueException;

/** A corpus file in UTF-8, which may be compressed with gzip. */
record CorpusFile(Path path) {
  /** The file itself, or those in a folder and below it that are not hidden, in order. */
  static List<CorpusFile> allAt(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(new CorpusFile(path));
    }
    try (Stream<Path> entries = Files.list(path)) {
      return entries
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .sorted()
          .flatMap(entry -> allAt(entry).stream())
          .toList();
    } catch (IOException e) {
      throw new ConstrueException("Cannot read the folder " + path + ": " + e.getMessage(), e);
    }
  }

  /** How the name ends, in lower case and apart from ".gz". */
  String extension() {
    String name = name().replaceFirst("\\.gz$", "");
    return name.substring(name.lastIndexOf('.') + 1);
  }

  List<String> lines() {
    try (InputStream file = Files.newInputStream(path);
        InputStream bytes = name().endsWith(".gz") ? new GZIPInputStream(file) : file) {
      String text =
          StandardCharsets.UTF_8
              .newDecoder()
              .decode(ByteBuffer.wrap(bytes.readAllBytes()))
              .toString();
      return text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().toList();
    } catch (NoSuchFileException e) {
      throw new ConstrueException("There is no file " + path, e);
    } catch (CharacterCodingException e) {
      throw new ConstrueException(path + " is not UTF-8 text. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw new ConstrueException("Cannot read " + path + ": " + e.getMessage(), e);
    }
  }

  /** A fault in the line with this index in {@link #lines()}. */
  ConstrueException fault(int index, String problem) {
    return new ConstrueException(path + ", line " + (index + 1) + ": " + problem);
  }

  private String name() {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
