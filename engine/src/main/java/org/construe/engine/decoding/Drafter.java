package org.construe.engine.decoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;

/**
 * Guesses how a correction goes on. Past its first disagreement, a run still shows what the decoder
 * would do at each later place. That seldom depends on the edits before it, so the next draft makes
 * them all, and one run confirms several. A wrong guess only costs a run.
 */
final class Drafter {
  /** Where a script stands: at a source piece, with what it has generated since it last copied. */
  private record Place(int cursor, List<Step> written) {
    static final Place START = new Place(1, List.of());

    Place after(Step step) {
      return step.isGenerated()
          ? new Place(cursor, Stream.concat(written.stream(), Stream.of(step)).toList())
          : new Place(step.source() + 1, List.of());
    }
  }

  private final Pieces source;
  private final Map<Place, Step> expected = new HashMap<>();

  Drafter(Pieces source) {
    this.source = source;
  }

  /** A whole script that begins with these steps. */
  Script draftAfter(List<Step> taken) {
    var steps = new ArrayList<Step>();
    for (Place at = Place.START; at.cursor() < source.length(); at = at.after(steps.getLast())) {
      steps.add(steps.size() < taken.size() ? taken.get(steps.size()) : guessAt(at));
    }
    return new Script(source, steps);
  }

  /** Notes what a run over a draft favoured, from one step on. */
  void learn(Script draft, Odds odds, int from) {
    Place at = Place.START;
    for (int i = 0; i < draft.steps().size(); i++) {
      if (i >= from) {
        expected.put(at, odds.likeliest(i));
      }
      at = at.after(draft.steps().get(i));
    }
  }

  private Step guessAt(Place place) {
    int usual = place.written().isEmpty() ? place.cursor() : nextWord(place.cursor());
    return expected.getOrDefault(place, Step.copy(source, usual));
  }

  /** The word at the cursor is more often being replaced than has something put before it. */
  private int nextWord(int cursor) {
    return IntStream.rangeClosed(0, source.wordCount())
        .map(source::firstPieceOf)
        .filter(piece -> piece > cursor)
        .findFirst()
        .orElse(cursor);
  }
}
