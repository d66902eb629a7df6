package org.construe.engine.checking;

import org.construe.engine.Guidance;
import org.construe.engine.decoding.Hypothesis;
import org.construe.engine.decoding.Pass;
import org.jspecify.annotations.Nullable;

/** Is shown each pass of a check while its tensors are still alive. Those passes are guided. */
@FunctionalInterface
public interface Witness {
  Witness NONE = (_, _, _) -> {};

  /** {@code best} is null if nothing was suspect enough for the decoder to run. */
  void saw(String text, Pass pass, @Nullable Hypothesis best);

  /** How the passes that it is shown are to be read. */
  default Guidance guidance() {
    return equals(NONE) ? Guidance.AUTO : Guidance.ON;
  }
}
