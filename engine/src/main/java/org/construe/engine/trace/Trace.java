package org.construe.engine.trace;

import java.util.ArrayList;
import java.util.List;
import org.construe.engine.report.Report;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.text.Span;

/**
 * A check, with all that the network computed on the way to it.
 *
 * @param report what {@code Checker.check} gives for the same text
 * @param passes in the order in which they ran; none if the text held nothing to check
 */
public record Trace(Report report, List<TracedPass> passes) {
  /** The longest text that is traced at once. The maps grow with the square of a sentence. */
  public static final int MAX_CHARACTERS = 5_000;

  /** The highest α of the steps that were taken while the cursor stood in a word. */
  public record Gate(Span word, double probability) {}

  public Trace {
    passes = List.copyOf(passes);
  }

  /** This trace, which must have a pass. Otherwise the failure says why the network never ran. */
  public Trace requirePass() {
    if (passes.isEmpty()) {
      String reason =
          report.skipped().isEmpty() ? "it holds no prose" : report.skipped().getFirst().reason();
      throw new ConstrueException(
          "There is nothing to trace, since the text is not checked: " + reason);
    }
    return this;
  }

  /** The gate over each word of the text, from its sentence's first pass. */
  public List<Gate> gates() {
    var gates = new ArrayList<Gate>();
    for (TracedPass pass : passes) {
      for (Token word : pass.sourceAxis().inWords().tokens()) {
        Span place = word.place();
        if (place != null && !place.isEmpty()) {
          double highest =
              pass.steps().stream()
                  .filter(step -> step.token().isAt(place))
                  .mapToDouble(TracedStep::gate)
                  .max()
                  .orElse(0);
          gates.add(new Gate(place, highest));
        }
      }
    }
    return gates;
  }
}
