package org.construe.engine.decoding;

import java.util.ArrayList;
import java.util.List;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;

/**
 * Weighs rival corrections of one sentence by their steps that are not a plain copy. They share one
 * run of the decoder, and one reading of the vocabulary's table.
 */
final class Departures {
  private static final double LEAST_CHANCE = 1e-12;

  /** A step of one of the scripts, and its place among the steps of them all. */
  private record Placed(int script, int place, Step step) {}

  private Departures() {}

  /** For each script, the log of the probability of all its departures. */
  static double[] logChancesOf(List<Script> whole, List<Opinion> opinions) {
    List<Script> scripts = whole.stream().map(Departures::upToLast).toList();
    List<Placed> departing = departingIn(scripts);
    long[] writing =
        departing.stream()
            .filter(each -> each.step().isGenerated())
            .mapToLong(Placed::place)
            .toArray();
    double[] chances = new double[departing.size()];
    for (Opinion opinion : opinions) {
      Run run = opinion.decode(scripts);
      float[] written = writing.length == 0 ? new float[0] : run.generated(writing);
      for (int i = 0, row = 0; i < chances.length; i++) {
        Step step = departing.get(i).step();
        chances[i] +=
            step.isGenerated()
                ? written[row++ * (written.length / writing.length) + step.piece()]
                : run.copied(departing.get(i).place(), step.source());
      }
    }
    double[] logs = new double[scripts.size()];
    for (int i = 0; i < chances.length; i++) {
      logs[departing.get(i).script()] += Math.log(Math.max(chances[i], LEAST_CHANCE));
    }
    return logs;
  }

  private static Script upToLast(Script script) {
    return script.upTo(
        1 + script.departures().stream().mapToInt(Script.Departure::closingStep).max().orElse(0));
  }

  private static List<Placed> departingIn(List<Script> scripts) {
    int longest = scripts.stream().mapToInt(script -> script.steps().size()).max().orElse(0);
    var departing = new ArrayList<Placed>();
    for (int row = 0; row < scripts.size(); row++) {
      Script script = scripts.get(row);
      for (Script.Departure each : script.departures()) {
        for (int i = each.firstStep(); i <= each.closingStep(); i++) {
          departing.add(new Placed(row, row * longest + i, script.steps().get(i)));
        }
      }
    }
    return departing;
  }
}
