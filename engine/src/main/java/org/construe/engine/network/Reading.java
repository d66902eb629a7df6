package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import java.util.List;
import org.construe.engine.tensor.Tensors;

/** What the encoder and the detection head made of a batch of sentences. */
public final class Reading {
  private final Encoder.States states;
  private final NDArray padding;
  private final NDArray detection;

  Reading(Encoder.States states, NDArray padding, NDArray detection) {
    this.states = states;
    this.padding = padding;
    this.detection = detection;
  }

  /** The encoder's last states: [batch, source, width]. */
  public NDArray states() {
    return states.last();
  }

  /** The states after half of the encoder's layers. */
  public NDArray halfway() {
    return states.halfway();
  }

  /** The states that the predictor reads, and that masked copies start from. */
  public NDArray middle() {
    return states.middle();
  }

  /** The logit that a piece is replaced, deleted, or lacks something before it: [batch, source]. */
  public NDArray detection() {
    return detection;
  }

  /** [batch, source]: 0 at a piece, and {@link Tensors#NEVER} past the end. */
  public NDArray padding() {
    return padding;
  }

  /** Of some of the sentences. No masked copies can join it. */
  Reading only(NDArray rows) {
    return new Reading(
        new Encoder.States(
            Tensors.rowsOf(rows, halfway()),
            Tensors.rowsOf(rows, middle()),
            Tensors.rowsOf(rows, states()),
            List.of()),
        Tensors.rowsOf(rows, padding),
        Tensors.rowsOf(rows, detection));
  }

  Encoder.States kept() {
    return states;
  }
}
