package org.construe.engine.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Steps that write a correction of a sentence, left to right. A whole one ends by copying the
 * closing piece.
 */
public record Script(Pieces source, List<Step> steps) {
  public Script {
    steps = List.copyOf(steps);
  }

  /** The script that turns one sentence into another, copying as much as it can. */
  public static Script between(Pieces source, Pieces target) {
    return new Script(source, PieceAlignment.steps(source, target));
  }

  /** The script that changes nothing. */
  public static Script copying(Pieces source) {
    return new Script(source, List.of()).completed();
  }

  /** These steps, and then a copy of all that is left. */
  public Script completed() {
    var all = new ArrayList<>(steps);
    int last = steps.stream().mapToInt(Step::source).max().orElse(0);
    for (int position = Math.max(0, last) + 1; position < source.length(); position++) {
      all.add(Step.copy(source, position));
    }
    return new Script(source, all);
  }

  /** The first steps, or all of them if there are no more. */
  public Script upTo(int count) {
    return new Script(source, steps.subList(0, Math.min(count, steps.size())));
  }

  /** Before each step, the first source piece that is neither copied nor skipped. */
  public int[] cursors() {
    int[] cursors = new int[steps.size()];
    int cursor = 1;
    for (int i = 0; i < cursors.length; i++) {
      cursors[i] = cursor;
      cursor = Math.max(cursor, steps.get(i).source() + 1);
    }
    return cursors;
  }

  /** The piece before each step. */
  public int[] previousPieces() {
    return IntStream.range(0, steps.size())
        .map(i -> i == 0 ? source.ids()[0] : steps.get(i - 1).piece())
        .toArray();
  }

  /** For each step, 1 if the one before it generated, and otherwise 0. */
  public int[] previousGenerated() {
    return IntStream.range(0, steps.size())
        .map(i -> i > 0 && steps.get(i - 1).isGenerated() ? 1 : 0)
        .toArray();
  }

  /** The places where the script does anything but copy the next piece. */
  public List<Departure> departures() {
    var departures = new ArrayList<Departure>();
    int[] cursors = cursors();
    int first = 0;
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (!step.isGenerated()) {
        if (i > first || step.source() > cursors[i]) {
          departures.add(new Departure(cursors[i], step.source(), first, i));
        }
        first = i + 1;
      }
    }
    return departures;
  }

  /**
   * The source pieces from {@code from} up to {@code to} give way to what the steps from {@code
   * firstStep} up to {@code closingStep} generate. The closing step is the copy that follows.
   */
  public record Departure(int from, int to, int firstStep, int closingStep) {}
}
