package org.construe.app.documents;

import org.construe.inventory.text.Hanzi;

/** A line of a PDF. Lengths are in points, from the top left of its page. */
record PrintedLine(
    String text, int page, double left, double right, double y, double size, double pageWidth) {

  /** About how much room this line's first word would take at the end of the line before. */
  double firstWordWidth() {
    int space = Hanzi.isUnspaced(text.codePointAt(0)) ? 1 : text.indexOf(' ');
    return (right - left) * ((space < 0 ? text.length() : space) + 1) / text.length();
  }
}
