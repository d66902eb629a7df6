package org.construe.training.tuning;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;

/** News of a fine-tuning, which passes between processes as a line of JSON. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "event")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "status", value = TuningEvent.Status.class),
  @JsonSubTypes.Type(name = "loss", value = TuningEvent.Loss.class),
  @JsonSubTypes.Type(name = "score", value = TuningEvent.Score.class)
})
public sealed interface TuningEvent {
  /** What is being done, and how far it has come. */
  record Status(String task, long done, long total) implements TuningEvent {}

  /** The loss on one batch, after so many epochs. */
  record Loss(double epochs, double loss) implements TuningEvent {}

  /** F0.5 on the held-out pairs, after so many epochs. */
  record Score(int epochs, double score) implements TuningEvent {}

  /** The event on a line, if there is one. */
  static Optional<TuningEvent> parse(String line) {
    return Stored.parse(line, TuningEvent.class);
  }

  default String toLine() {
    return Stored.line(this);
  }
}
