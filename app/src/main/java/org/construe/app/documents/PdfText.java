package org.construe.app.documents;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Reads the lines of a PDF with their places on the page. PDFBox parts the ligatures. */
final class PdfText extends PDFTextStripper {
  /** A scanner's watermark or a typed name is text too, but less than this on a page. */
  private static final int WORDS_ON_A_SCAN = 8;

  static {
    FontMappers.set(new BundledFont());
  }

  private final List<PrintedLine> lines = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private final List<TextPosition> glyphs = new ArrayList<>();

  private PdfText() {}

  static Document read(byte[] content, String name) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(content)) {
      var reader = new PdfText();
      reader.writeText(pdf, Writer.nullWriter());
      long words =
          reader.lines.stream().mapToLong(l -> l.text().split("\\s+|(?<=\\p{IsHan})").length).sum();
      int pictures = 0;
      for (PDPage page : pdf.getPages()) {
        PDResources resources = page.getResources();
        pictures += resources != null && resources.getXObjectNames().iterator().hasNext() ? 1 : 0;
      }
      if (words == 0 || words < (long) WORDS_ON_A_SCAN * pictures) {
        throw new UnreadableException(name, "it is a scan or a picture, with no text to check");
      }
      return Reflow.of(reader.lines);
    } catch (InvalidPasswordException e) {
      throw new UnreadableException(name, "it is locked with a password", e);
    }
  }

  @Override
  protected void writeString(String text, List<TextPosition> positions) {
    line.append(text);
    positions.stream().filter(glyph -> !glyph.getUnicode().isBlank()).forEach(glyphs::add);
  }

  @Override
  protected void writeWordSeparator() {
    line.append(' ');
  }

  @Override
  protected void writeLineSeparator() {
    if (!glyphs.isEmpty() && !line.toString().isBlank()) {
      TextPosition middle = glyphs.get(glyphs.size() / 2);
      lines.add(
          new PrintedLine(
              line.toString().replaceAll("\\s+", " ").strip(),
              getCurrentPageNo(),
              glyphs.getFirst().getXDirAdj(),
              glyphs.getLast().getXDirAdj() + glyphs.getLast().getWidthDirAdj(),
              middle.getYDirAdj(),
              Math.max(1, middle.getFontSizeInPt()),
              middle.getPageWidth()));
    }
    line.setLength(0);
    glyphs.clear();
  }

  @Override
  protected void writePageEnd() {
    writeLineSeparator();
  }
}
