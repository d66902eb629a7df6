package org.construe.app.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/**
 * How a plain text file was saved.
 *
 * @param bom whether it began with a byte order mark, which is no part of its text
 * @param lineEnd its first line end, or a line feed if it has none
 */
public record Encoding(Charset charset, boolean bom, String lineEnd) {
  public static final Encoding DEFAULT = new Encoding(UTF_8, false, "\n");

  /**
   * The bytes of a file that holds {@code text}, line ends untouched. Text that the charset cannot
   * hold is written as UTF-8, so that no character is lost.
   */
  public byte[] bytesOf(String text) {
    String marked = bom ? "\uFEFF" + text : text;
    boolean fits = charset.canEncode() && charset.newEncoder().canEncode(marked);
    return marked.getBytes(fits ? charset : UTF_8);
  }
}
