package org.construe.engine.checking;

import java.util.List;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Span;

/** Cuts the changes to one sentence into amendments of whole words, and types and weighs them. */
record Amender(Language language, Sentence sentence, Calibration calibration) {
  List<Amendment> amendmentsFor(List<Change> changes) {
    return new Parts(language, sentence).of(changes).stream().map(this::amendmentFor).toList();
  }

  private Amendment amendmentFor(Part part) {
    Change edit = part.change();
    List<String> others =
        alternatives(part.origin(), edit.span()).stream()
            .filter(other -> fitsAs(part.type(), edit.span(), other))
            .toList();
    boolean isTaste =
        language
            .grammar()
            .isOptional(sentence, part.revision().target(), part.revision().difference());
    double confidence = isTaste ? calibration.ofTaste(edit.confidence()) : confidenceOf(part);
    return new Amendment(
        part.revision(),
        new Change(edit.span(), edit.replacement(), confidence, others, true),
        part.type(),
        isTaste);
  }

  private double confidenceOf(Part part) {
    double probability = part.origin().confidence();
    return language.grammar().rearranges(part.rewording())
        ? probability
        : calibration.of(probability, part.type());
  }

  /**
   * At a gap, the decoder's other words may be the start of a replacement: "sunshine" before "sun".
   */
  private boolean fitsAs(ErrorType type, Span span, String alternative) {
    return !span.isEmpty()
        || new Parts(language, sentence)
            .of(List.of(new Change(span, alternative, 1))).stream()
                .allMatch(part -> part.type().equals(type));
  }

  /** Those of a change's alternatives that can be had by replacing the edit's span alone. */
  private List<String> alternatives(Change change, Span edit) {
    String text = sentence.text();
    String before = text.substring(0, edit.start());
    String after = text.substring(edit.end());
    return change.alternatives().stream()
        .map(other -> new Change(change.span(), other, 0).applyTo(text))
        .filter(
            other ->
                !other.equals(text)
                    && other.length() >= before.length() + after.length()
                    && other.startsWith(before)
                    && other.endsWith(after))
        .map(other -> other.substring(before.length(), other.length() - after.length()))
        .toList();
  }
}
