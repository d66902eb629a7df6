package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.construe.engine.Sensitivity;
import org.construe.engine.decoding.Pass;
import org.construe.engine.explain.Explainer;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.report.Flag;
import org.construe.inventory.text.Span;

/** Finds the words of a sentence that may be underlined, whether or not an edit answers them. */
record Flagging(
    Request request, List<Span> words, Pass pass, Vocabulary vocabulary, Explainer explainer) {
  /** Enough for a flag beside an edit, where the sensitivity asks for more. */
  private static final double LEAST_SUSPICION = 0.5;

  List<Flag> flags(Respelling respelling, List<Amendment> edits) {
    var flags = new ArrayList<Flag>();
    for (int i = 0; i < words.size(); i++) {
      Span span = words.get(i);
      String word = span.of(request.sentence());
      Double misspelt = respelling.misspelt().get(span);
      if (misspelt != null) {
        List<String> guesses = isMended(span, edits) ? List.of() : respelling.candidatesFor(span);
        flags.add(
            new Flag(span, misspelt, explainer.byRule("unknown-word", word, ""), true, guesses));
      } else if (pass.suspicionOf(i) >= Math.min(LEAST_SUSPICION, bar())
          && !isOnlyTaste(span, edits)) {
        var flag = new Flag(span, pass.suspicionOf(i), explainer.forFlag(word));
        flags.add(
            isWorthGuessing(flag, edits)
                ? flag.withGuesses(Guesses.at(i, word, pass, vocabulary))
                : flag);
      }
    }
    return flags;
  }

  /**
   * Guessing takes several runs of the decoder, so it is kept for a thorough check's underlines.
   */
  private boolean isWorthGuessing(Flag flag, List<Amendment> edits) {
    return request.sensitivity() == Sensitivity.THOROUGH
        && flag.probability() >= bar()
        && sure(edits).noneMatch(flag.span()::touches);
  }

  /** What is suspected of this word is a matter of taste, which only a thorough check shows. */
  private boolean isOnlyTaste(Span word, List<Amendment> edits) {
    List<Amendment> here = edits.stream().filter(edit -> edit.span().touches(word)).toList();
    return request.sensitivity() != Sensitivity.THOROUGH
        && !here.isEmpty()
        && here.stream().allMatch(Amendment::isTaste);
  }

  private double bar() {
    return request.sensitivity().barIn(request.thresholds()).flag();
  }

  private boolean isMended(Span word, List<Amendment> edits) {
    return sure(edits).anyMatch(word::overlaps);
  }

  private Stream<Span> sure(List<Amendment> edits) {
    return edits.stream()
        .filter(edit -> edit.confidence() >= request.leastConfidence())
        .map(Amendment::span);
  }
}
