package org.construe.inventory.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A line of a text, without its line break and the white space around it.
 *
 * @param indent the columns before it, with four for a tab
 */
record Line(Span span, String content, int indent) {
  private static final String BREAKS = "\n\r\f\u000B\u0085\u2028\u2029";

  static List<Line> allIn(String text) {
    List<Line> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && !isBreak(text.charAt(end))) {
        end++;
      }
      lines.add(trimmed(text, start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines;
  }

  private static boolean isBreak(char c) {
    return (c < ' ' || c > '~') && BREAKS.indexOf(c) >= 0;
  }

  private static Line trimmed(String text, int from, int to) {
    int start = from;
    int end = to;
    int indent = 0;
    for (; start < end && isBlank(text.charAt(start)); start++) {
      char c = text.charAt(start);
      if (Characters.isSpace(c)) {
        indent += c == '\t' ? 4 : 1;
      }
    }
    while (start < end && Characters.isSpace(text.charAt(end - 1))) {
      end--;
    }
    return new Line(new Span(start, end), text.substring(start, end), indent);
  }

  private static boolean isBlank(char c) {
    return Characters.isSpace(c) || Characters.isInvisible(c);
  }

  boolean isEmpty() {
    return content.isEmpty();
  }

  /** The line without its first characters, such as a list marker. */
  Line from(int offset) {
    return new Line(
        new Span(span.start() + offset, span.end()), content.substring(offset), indent + offset);
  }

  /** The last character that is not a closing quote, a bracket or emphasis; a space if none is. */
  char lastMark() {
    for (int i = content.length() - 1; i >= 0; i--) {
      if ("\"'’”»)]*_」』）》".indexOf(content.charAt(i)) < 0) {
        return content.charAt(i);
      }
    }
    return ' ';
  }

  boolean isChinese() {
    return WritingSystem.of(content) == WritingSystem.HAN;
  }

  boolean endsSentence() {
    return ".!?…。！？".indexOf(lastMark()) >= 0;
  }
}
