package org.construe.inventory.chinese;

import org.construe.inventory.edits.Difference;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.text.Span;

/**
 * The characters in which a difference's two sides really differ: 圆 and 园, of 公圆 and 公园.
 *
 * @param removed where {@code wrong} stands in the sentence
 * @param added where {@code right} stands in its correction
 */
public record Contrast(Span removed, String wrong, Span added, String right) {
  public static Contrast of(Sentence source, Sentence target, Difference difference) {
    Span from = source.spanOf(difference.source());
    Span to = target.spanOf(difference.target());
    String a = from.of(source.text());
    String b = to.of(target.text());
    int most = Math.min(a.length(), b.length());
    int head = 0;
    while (head < most && a.codePointAt(head) == b.codePointAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && a.codePointBefore(a.length() - tail) == b.codePointBefore(b.length() - tail)) {
      tail++;
    }
    var removed = new Span(from.start() + head, from.end() - tail);
    var added = new Span(to.start() + head, to.end() - tail);
    return new Contrast(removed, removed.of(source.text()), added, added.of(target.text()));
  }
}
