package org.construe.inventory.english;

import java.util.List;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Span;

/** Knows an edit that puts the second of two joined presents into the past: "is ill and stayed". */
final class HalfTenses {
  private static final String PRESENT = "VB[PZ]";

  /** "And", and perhaps a subject. */
  private static final int JOINT = 2;

  private HalfTenses() {}

  static boolean isOne(Sentence sentence, Span span, String replacement) {
    List<Word> words = sentence.words();
    List<Word> before = words.stream().filter(word -> word.span().end() <= span.start()).toList();
    return Lexicon.shared().tags(replacement).contains("VBD")
        && words.stream().noneMatch(word -> word.xpos().equals("VBD"))
        && before.stream().anyMatch(word -> word.xpos().matches(PRESENT))
        && before.reversed().stream().limit(JOINT).anyMatch(word -> word.form().equals("and"));
  }
}
