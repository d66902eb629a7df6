package org.construe.training.loop;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.construe.engine.network.Decoding;
import org.construe.engine.network.Memory;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;

/**
 * Decodes a whole batch by drafts, one change to each sentence in each run. Unlike a check, it
 * generates wherever that is likelier than the best copy, however unsure it is of the word: a pupil
 * learns the odds along a script, and the doubtful places are the instructive ones.
 */
final class Lockstep {
  /** The few sentences that need more runs than this keep the rest of their errors. */
  private static final int MOST_RUNS = 16;

  private static final int GENERATE = -1;

  /** A sentence's script so far, of which the network has agreed with the first steps. */
  private static final class Draft {
    private final int row;
    private Script script;
    private int settled;

    Draft(int row, Pieces sentence) {
      this.row = row;
      script = Script.copying(sentence);
    }

    /** Settles the steps that a run agrees with, and says whether any is left. */
    boolean departsFrom(long[] favoured, int first) {
      List<Step> steps = script.steps();
      while (settled < steps.size() && favoured[first + settled] == steps.get(settled).source()) {
        settled++;
      }
      return settled < steps.size();
    }

    void settle(int from, int word) {
      var steps = new ArrayList<>(script.upTo(settled++).steps());
      steps.add(from == GENERATE ? Step.generate(word) : Step.copy(script.source(), from));
      script = new Script(script.source(), steps).completed();
    }
  }

  private Lockstep() {}

  static List<Script> scriptsFor(Network network, Memory memory, List<Pieces> sentences) {
    NDManager scope = memory.padding().getManager();
    List<Draft> drafts =
        IntStream.range(0, sentences.size())
            .mapToObj(row -> new Draft(row, sentences.get(row)))
            .toList();
    List<Draft> open = drafts;
    for (int run = 0; run < MOST_RUNS && !open.isEmpty(); run++) {
      try (NDManager own = scope.newSubManager()) {
        Memory part = memory.only(own, open.stream().map(draft -> draft.row).toList());
        open = revised(network, network.decode(own, part, scriptsOf(open)), open);
      }
    }
    return scriptsOf(drafts);
  }

  private static List<Script> scriptsOf(List<Draft> drafts) {
    return drafts.stream().map(draft -> draft.script).toList();
  }

  /** Mends each draft's first step that the run disagrees with. Returns those that had one. */
  private static List<Draft> revised(Network network, Decoding decoding, List<Draft> drafts) {
    int width = (int) decoding.gate().size(1);
    long[] favoured = favouredIn(decoding);
    var open = new ArrayList<Draft>();
    LongStream.Builder departures = LongStream.builder();
    for (int i = 0; i < drafts.size(); i++) {
      Draft draft = drafts.get(i);
      if (draft.departsFrom(favoured, i * width)) {
        open.add(draft);
        departures.add((long) i * width + draft.settled);
      }
    }
    if (!open.isEmpty()) {
      long[] places = departures.build().toArray();
      long[] words = network.generate(decoding, places).argMax(1).toLongArray();
      for (int i = 0; i < places.length; i++) {
        open.get(i).settle((int) favoured[(int) places[i]], (int) words[i]);
      }
    }
    return open;
  }

  /** For each step of the batch, the source piece to copy, or {@link #GENERATE}. */
  private static long[] favouredIn(Decoding decoding) {
    NDArray copy = decoding.copy();
    long[] favoured = copy.argMax(2).toLongArray();
    // α > (1 - α) p_copy, where the gate is the logit of α.
    boolean[] generates = decoding.gate().gt(copy.max(new int[] {2})).toBooleanArray();
    Arrays.setAll(favoured, step -> generates[step] ? GENERATE : favoured[step]);
    return favoured;
  }
}
