package org.construe.app.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Reads the body of an OpenDocument text, without its comments, notes or deleted text. */
final class OdtText {
  private static final Set<String> UNSEEN =
      Set.of("annotation", "tracked-changes", "note", "title", "desc", "table-of-content", "image");
  private static final Set<String> ASIDE_STYLES = Set.of("Title", "Subtitle", "Quotations");

  private final Paragraphs paragraphs = new Paragraphs();
  private final Map<String, String> parentStyles = new HashMap<>();

  private OdtText() {}

  static Document read(byte[] content, String name) throws IOException {
    try (var channel = new SeekableInMemoryByteChannel(content);
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
      if (new String(entry(zip, "META-INF/manifest.xml", name), UTF_8)
          .contains("encryption-data")) {
        throw new UnreadableException(name, "it is locked with a password");
      }
      Element root = Xml.parse(new ByteArrayInputStream(entry(zip, "content.xml", name)));
      var reader = new OdtText();
      for (Element styles : Xml.children(root, "automatic-styles")) {
        for (Element style : Xml.children(styles, "style")) {
          reader.parentStyles.put(
              style.getAttribute("style:name"), style.getAttribute("style:parent-style-name"));
        }
      }
      Xml.children(root, "body").forEach(body -> reader.visit(body, false));
      return reader.paragraphs.toDocument(Format.ODT);
    }
  }

  private static byte[] entry(ZipFile zip, String path, String name) throws IOException {
    ZipArchiveEntry entry = zip.getEntry(path);
    if (entry == null) {
      throw new IOException("The file lacks " + path);
    }
    try (InputStream in = zip.getInputStream(entry)) {
      return Documents.bounded(in, name);
    }
  }

  private void visit(Element parent, boolean inParagraph) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Text text && inParagraph) {
        paragraphs.append(text.getData().replaceAll("[ \t\r\n]+", " "));
      } else if (node instanceof Element element && !UNSEEN.contains(element.getLocalName())) {
        switch (element.getLocalName()) {
          case "p", "h" -> paragraph(element);
          case "s" -> paragraphs.append(" ".repeat(spaces(element)));
          case "tab" -> paragraphs.append("\t");
          case "line-break" -> paragraphs.append("\n");
          case "frame" -> visit(element, false);
          default -> visit(element, inParagraph);
        }
      }
    }
  }

  private void paragraph(Element element) {
    paragraphs.end(false);
    visit(element, true);
    String style = element.getAttribute("text:style-name");
    paragraphs.end(
        element.getLocalName().equals("h")
            || ASIDE_STYLES.contains(parentStyles.getOrDefault(style, style)));
  }

  private static int spaces(Element element) {
    String count = element.getAttribute("text:c");
    return count.isEmpty() ? 1 : Math.clamp(Long.parseLong(count), 1, 100);
  }
}
