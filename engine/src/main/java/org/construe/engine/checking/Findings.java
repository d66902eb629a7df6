package org.construe.engine.checking;

import java.util.List;
import java.util.Optional;
import org.construe.engine.level.LevelHead;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Usage;
import org.construe.inventory.text.Skipped;
import org.jspecify.annotations.Nullable;

/**
 * All that was found in one sentence, however doubtful, and before any {@link Restraint}. Spans
 * index the sentence, and edits are in its order, though they may overlap.
 *
 * @param matched the constructions that match exactly
 * @param level the level head's score of the sentence, if the model has that head
 * @param refusal why the sentence was not checked, if it was not
 */
record Findings(
    List<Edit> edits,
    List<Flag> flags,
    List<Usage> matched,
    Optional<LevelHead.Score> level,
    Skipped.@Nullable Cause refusal) {
  static Findings refused(Skipped.Cause cause) {
    return new Findings(List.of(), List.of(), List.of(), Optional.empty(), cause);
  }
}
