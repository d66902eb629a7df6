package org.construe.app.documents;

import java.util.List;
import org.construe.inventory.text.Span;

/**
 * The text of a file. Plain text is exactly as it came, line ends included; the paragraphs of the
 * other formats are parted by blank lines.
 *
 * @param encoding how to save the text as it came; {@link Encoding#DEFAULT} unless it is plain
 * @param asides the paragraphs that the file styles as headings or quotations
 */
public record Document(String text, Format format, Encoding encoding, List<Span> asides) {
  public Document {
    asides = List.copyOf(asides);
  }
}
