package org.construe.engine.explain;

import java.util.Map;
import java.util.Optional;

/** Why an edit is needed: an entry of the {@link Phrasebook}, and words for its placeholders. */
record Reason(String key, Map<String, String> words) {
  /** The reason, if the evidence for it is there. */
  static Optional<Reason> when(boolean evidence, String key) {
    return when(evidence, key, "");
  }

  static Optional<Reason> when(boolean evidence, String key, String cue) {
    return evidence ? because(key, cue) : Optional.empty();
  }

  static Optional<Reason> because(String key, String cue) {
    return Optional.of(new Reason(key, Map.of("cue", cue)));
  }
}
