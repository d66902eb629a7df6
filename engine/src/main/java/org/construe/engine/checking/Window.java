package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.List;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WritingSystem;

/**
 * A stretch of a passage that the network reads at once: a sentence, or part of an over-long one.
 *
 * @param core where its findings count. The rest is context, whose cut ends look like errors.
 */
public record Window(Span read, Span core) {
  /**
   * In letters. The network is trained on few longer sentences, and overlooks errors in them.
   * Shorter windows than this lose more by the context that they cut off.
   */
  private static final int LONGEST = 300;

  private static final int CONTEXT = 60;

  /**
   * Windows whose cores cover the sentence once. They are cut at spaces, or Chinese commas, where
   * they can be.
   */
  public static List<Window> over(Span sentence, String passage) {
    int letters = WritingSystem.lettersIn(sentence.of(passage));
    if (letters <= LONGEST) {
      return List.of(new Window(sentence, sentence));
    }
    int count = Math.ceilDiv(letters, LONGEST - 2 * CONTEXT);
    int context = (int) ((long) CONTEXT * sentence.length() / letters);
    var windows = new ArrayList<Window>();
    int start = sentence.start();
    for (int i = 1; i <= count; i++) {
      int end =
          cutNear(
              sentence.start() + (int) ((long) sentence.length() * i / count),
              sentence,
              passage,
              context / 2);
      var read =
          new Span(
              cutNear(start - context, sentence, passage, context / 2),
              cutNear(end + context, sentence, passage, context / 2));
      windows.add(new Window(stripped(read, passage), new Span(start, end)));
      start = end;
    }
    return windows;
  }

  /** Whether a span of the passage is this window's to report. */
  public boolean owns(Span span) {
    return core.start() <= span.start() && (span.start() < core.end() || core.end() == read.end());
  }

  private static int cutNear(int place, Span sentence, String passage, int reach) {
    if (place <= sentence.start() || place >= sentence.end()) {
      return Math.clamp(place, sentence.start(), sentence.end());
    }
    for (int at = place; at < Math.min(sentence.end(), place + reach); at++) {
      if (passage.charAt(at) == ' ' || passage.charAt(at - 1) == '，') {
        return at;
      }
    }
    return place - (Character.isLowSurrogate(passage.charAt(place)) ? 1 : 0);
  }

  private static Span stripped(Span span, String passage) {
    return passage.charAt(span.start()) == ' ' ? new Span(span.start() + 1, span.end()) : span;
  }
}
