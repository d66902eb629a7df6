package org.construe.app.documents;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Reads a marked DOCX from its XML alone, with none of the code that wrote it. */
public final class WordReading {
  private final Map<String, byte[]> parts;
  private final Element body;

  public WordReading(byte[] docx) throws IOException {
    parts = Samples.unzip(docx);
    body = Xml.parse(new ByteArrayInputStream(parts.get("word/document.xml")));
  }

  /** The text with every tracked change accepted. */
  public String accepted() {
    return text(parent -> parent.getLocalName().equals("del"));
  }

  /** The text with this author's changes rejected, and the others accepted. */
  public String rejecting(String author) {
    return text(
        parent ->
            parent
                .getLocalName()
                .equals(Xml.attribute(parent, "author").equals(author) ? "ins" : "del"));
  }

  /** Each comment as "author [words it is on] text". */
  public List<String> comments() throws IOException {
    if (!parts.containsKey("word/comments.xml")) {
      return List.of();
    }
    return all(Xml.parse(new ByteArrayInputStream(parts.get("word/comments.xml"))), "comment")
        .stream()
        .map(
            comment ->
                "%s [%s] %s"
                    .formatted(
                        Xml.attribute(comment, "author"),
                        rangeOf(Xml.attribute(comment, "id")),
                        all(comment, "p").stream()
                            .map(Node::getTextContent)
                            .collect(joining(" / "))))
        .toList();
  }

  /** The body's elements of one name. */
  public List<Element> elements(String name) {
    return all(body, name);
  }

  /** The text of the runs that have a property, such as b or u. */
  public String textWith(String property) {
    return elements("r").stream()
        .filter(run -> !all(run, property).isEmpty())
        .map(Node::getTextContent)
        .collect(joining());
  }

  private String rangeOf(String id) {
    return all(body, "*").stream()
        .dropWhile(
            e ->
                !(e.getLocalName().equals("commentRangeStart")
                    && Xml.attribute(e, "id").equals(id)))
        .takeWhile(
            e -> !(e.getLocalName().equals("commentRangeEnd") && Xml.attribute(e, "id").equals(id)))
        .map(WordReading::characters)
        .collect(joining());
  }

  private String text(Predicate<Element> hides) {
    return elements("p").stream()
        .map(
            p ->
                all(p, "*").stream()
                    .filter(e -> !isHidden(e, hides))
                    .map(WordReading::characters)
                    .collect(joining()))
        .filter(paragraph -> !paragraph.isEmpty())
        .collect(joining("\n\n"));
  }

  private static boolean isHidden(Element element, Predicate<Element> hides) {
    return element.getParentNode() instanceof Element parent
        && (hides.test(parent) || isHidden(parent, hides));
  }

  private static String characters(Element element) {
    return switch (element.getLocalName()) {
      case "t", "delText" -> element.getTextContent();
      case "br" -> "\n";
      case "tab" -> "\t";
      default -> "";
    };
  }

  private static List<Element> all(Element root, String name) {
    NodeList found = root.getElementsByTagNameNS(Samples.WORD, name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }
}
