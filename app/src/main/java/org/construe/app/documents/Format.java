package org.construe.app.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that Construe reads. */
public enum Format {
  TEXT("txt", "text"),
  MARKDOWN("md", "markdown"),
  HTML("html", "htm", "xhtml"),
  RTF("rtf"),
  DOCX("docx"),
  ODT("odt"),
  PDF("pdf");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  Format(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** In lower case, without the dot, the usual one first. */
  public List<String> extensions() {
    return extensions;
  }

  /** Whether the file is its text and nothing more, so that edited text can be saved over it. */
  public boolean isPlain() {
    return this == TEXT || this == MARKDOWN;
  }

  /** The format that a file's name claims. */
  public static Optional<Format> ofName(String name) {
    String extension = extensionOf(name);
    return Arrays.stream(values()).filter(f -> f.extensions().contains(extension)).findFirst();
  }

  /** The format of a file. Its first bytes outrank its name, since people rename files. */
  static Format of(String name, byte[] content) {
    String start = new String(content, 0, Math.min(content.length, 128), ISO_8859_1);
    if (start.startsWith("%PDF-")) {
      return PDF;
    }
    if (start.startsWith("{\\rtf")) {
      return RTF;
    }
    Format claimed = ofName(name).orElse(TEXT);
    if (start.startsWith("PK\3\4")) {
      boolean open = start.contains("opendocument.text");
      return open || (claimed == ODT && !start.contains("[Content_Types]")) ? ODT : DOCX;
    }
    return claimed;
  }

  static String extensionOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
