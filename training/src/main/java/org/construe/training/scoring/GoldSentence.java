package org.construe.training.scoring;

import java.util.List;
import org.construe.training.corpus.Detokeniser;
import org.construe.training.corpus.M2;

/**
 * A sentence with its right answers.
 *
 * @param plain the sentence as ordinary text, and where its tokens stand in it
 * @param references the tokens of each annotator's correction
 * @param marked each annotator's edits, or nothing if only the references are known
 * @param level the writer's CEFR level, such as B1, or empty
 */
record GoldSentence(
    Detokeniser.Text plain,
    List<List<String>> references,
    List<List<M2.Edit>> marked,
    String level) {
  List<String> tokens() {
    return plain.spans().stream().map(span -> span.of(plain.text())).toList();
  }

  /** Each annotator's edits. */
  List<List<Correction>> corrections(Annotator annotator) {
    List<String> tokens = tokens();
    return marked.isEmpty()
        ? references.stream().map(reference -> annotator.between(tokens, reference)).toList()
        : marked.stream()
            .map(edits -> edits.stream().map(edit -> annotator.typed(tokens, edit)).toList())
            .toList();
  }
}
