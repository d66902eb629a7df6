package org.construe.app.documents;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text files, character for character. */
final class PlainText {
  private static final String ANSI = "windows-1252";
  private static final Pattern LINE_END = Pattern.compile("\r\n|\n|\r");

  private PlainText() {}

  static Document read(byte[] content, String name, Format format) throws IOException {
    String detected = UniversalDetector.detectCharset(new ByteArrayInputStream(content));
    Charset charset = Charset.forName(detected == null ? ANSI : detected, UTF_8);
    String text = new String(content, charset);
    if (isBinary(text)) {
      throw new UnreadableException(name, "it is binary data, not text in a known encoding");
    }
    boolean bom = text.startsWith("\uFEFF");
    Matcher lineEnd = LINE_END.matcher(text);
    var encoding =
        new Encoding(
            charset.equals(US_ASCII) || text.isEmpty() ? UTF_8 : charset,
            bom,
            lineEnd.find() ? lineEnd.group() : "\n");
    return new Document(bom ? text.substring(1) : text, format, encoding, List.of());
  }

  /** Text may hold a stray control character, but not one in fifty. */
  private static boolean isBinary(String text) {
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    return controls > 1 && controls * 50 > text.length();
  }
}
