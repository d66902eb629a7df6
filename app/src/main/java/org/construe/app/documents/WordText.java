package org.construe.app.documents;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.construe.inventory.text.Span;
import org.w3c.dom.Element;

/**
 * The text of a Word document's body as it reads with its tracked changes accepted, and the element
 * that each character comes from.
 */
final class WordText {
  /** The part of the text that one child of a run holds. */
  record Piece(Span span, Element element) {}

  private static final Set<String> UNSEEN =
      Set.of("del", "moveFrom", "pPr", "Fallback", "oMath", "oMathPara", "rt");

  private final StringBuilder text = new StringBuilder();
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Span> asides = new ArrayList<>();
  private final Set<String> asideStyles;
  private boolean continued;

  /** Reads a body. Paragraphs whose style has one of the given ids are asides. */
  WordText(Element body, Set<String> asideStyles) {
    this.asideStyles = asideStyles;
    blocks(body);
  }

  Document document() {
    return new Document(text.toString(), Format.DOCX, Encoding.DEFAULT, asides);
  }

  /** In the order of the text. Only the blank lines between paragraphs belong to none. */
  List<Piece> pieces() {
    return pieces;
  }

  private void blocks(Element parent) {
    for (Element child : Xml.children(parent)) {
      if (child.getLocalName().equals("p") && !Xml.children(child).isEmpty()) {
        paragraph(child);
      } else if (!UNSEEN.contains(child.getLocalName())) {
        blocks(child);
      }
    }
  }

  private void paragraph(Element paragraph) {
    var contents = new ArrayList<Element>();
    collect(paragraph, contents);
    boolean blank = contents.stream().allMatch(element -> characters(element).isBlank());
    if (!blank) {
      if (!text.isEmpty() && !continued) {
        text.append("\n\n");
      }
      int start = text.length();
      // An indent made of tabs would read as a block of code.
      contents.stream()
          .dropWhile(element -> !continued && characters(element).isBlank())
          .forEach(this::append);
      if (isAside(paragraph)) {
        asides.add(new Span(start, text.length()));
      }
    }
    continued = (continued || !blank) && endIsDeleted(paragraph);
    // Text boxes hang on a paragraph, and are read after it.
    contents.stream().filter(element -> characters(element).isEmpty()).forEach(this::blocks);
  }

  private void append(Element element) {
    int start = text.length();
    text.append(characters(element));
    if (text.length() > start) {
      pieces.add(new Piece(new Span(start, text.length()), element));
    }
  }

  /** Finds the children of every visible run, through links, fields and insertions. */
  private static void collect(Element parent, List<Element> contents) {
    for (Element child : Xml.children(parent)) {
      if (child.getLocalName().equals("r")) {
        if (!isHidden(child)) {
          contents.addAll(Xml.children(child));
        }
      } else if (!UNSEEN.contains(child.getLocalName())) {
        collect(child, contents);
      }
    }
  }

  private static String characters(Element element) {
    return switch (element.getLocalName()) {
      case "t" -> element.getTextContent();
      case "tab" -> "\t";
      case "br", "cr" -> "\n";
      case "noBreakHyphen" -> "-";
      default -> "";
    };
  }

  private static boolean isHidden(Element run) {
    return path(run, "rPr", "vanish").stream()
        .anyMatch(flag -> !Set.of("0", "false", "off").contains(Xml.attribute(flag, "val")));
  }

  private static boolean endIsDeleted(Element paragraph) {
    return !path(paragraph, "pPr", "rPr", "del").isEmpty();
  }

  private boolean isAside(Element paragraph) {
    return path(paragraph, "pPr", "pStyle").stream()
        .anyMatch(style -> asideStyles.contains(Xml.attribute(style, "val")));
  }

  private static List<Element> path(Element from, String... names) {
    List<Element> found = List.of(from);
    for (String name : names) {
      found = found.stream().flatMap(parent -> Xml.children(parent, name).stream()).toList();
    }
    return found;
  }
}
