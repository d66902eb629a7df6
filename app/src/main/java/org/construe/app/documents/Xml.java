package org.construe.app.documents;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.ooxml.util.DocumentHelper;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** The XML inside office files. POI's parser follows no entity or document type. */
final class Xml {
  private Xml() {}

  static Element parse(InputStream in) throws IOException {
    try (in) {
      return DocumentHelper.readDocument(in).getDocumentElement();
    } catch (SAXException e) {
      throw new IOException(e);
    }
  }

  static List<Element> children(Element parent) {
    var children = new ArrayList<Element>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  static List<Element> children(Element parent, String localName) {
    return children(parent).stream().filter(e -> localName.equals(e.getLocalName())).toList();
  }

  /** An attribute in the element's own namespace, or the empty string. */
  static String attribute(Element element, String localName) {
    return element.getAttributeNS(element.getNamespaceURI(), localName);
  }
}
