package org.construe.engine.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The Chinese rules. */
public final class ChineseReasoning implements Reasoning {
  @Override
  public String language() {
    return "zh";
  }

  @Override
  public List<Function<Evidence, Optional<Reason>>> rules(Confusions confusions) {
    return List.of(
        confusions::reason,
        Reason::repeatedMark,
        edit -> Reason.when(edit.dropsRepeat(), "repeated-word"),
        ChineseReasons::reason);
  }
}
