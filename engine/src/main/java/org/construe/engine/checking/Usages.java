package org.construe.engine.checking;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.construe.engine.decoding.Opinion;
import org.construe.engine.report.Usage;
import org.construe.inventory.constructions.Construction;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.constructions.Masking;
import org.construe.inventory.constructions.Match;
import org.construe.inventory.constructions.Slot;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.WordRange;

/** Chooses the constructions that a report shows. */
final class Usages {
  /** The fuller and the more particular, the more a construction tells. */
  private static final Comparator<Match> MOST_TELLING =
      Comparator.<Match>comparingInt(match -> match.words().length())
          .thenComparingLong(
              match ->
                  match.construction().slots().stream()
                      .filter(slot -> slot.level() == Slot.Level.FORM)
                      .count())
          .reversed();

  private final Inventory inventory;

  Usages(Inventory inventory) {
    this.inventory = inventory;
  }

  /** Exact matches that share no word. */
  List<Usage> matchedIn(Sentence sentence) {
    return Masking.inOrder(inventory.matches(sentence).stream().sorted(MOST_TELLING).toList())
        .matches()
        .stream()
        .map(match -> usage(sentence, match, false))
        .toList();
  }

  /**
   * What the writer was reaching for. The predictor chooses, but only among constructions that the
   * corrected words really have, so that a learner is never shown a pattern that the edit lacks.
   */
  Optional<Usage> behind(Revision revision, Opinion opinion) {
    WordRange written = revision.difference().source();
    WordRange corrected = revision.difference().target();
    int growth = revision.target().words().size() - revision.source().words().size();
    return inventory.matches(revision.target()).stream()
        .filter(match -> match.words().overlaps(corrected))
        .map(
            match -> {
              int from = Math.min(match.words().from(), written.from());
              int to =
                  Math.clamp(
                      (long) match.words().to() - growth,
                      written.to(),
                      revision.source().words().size());
              return new Match(match.construction(), new WordRange(from, Math.max(from, to)));
            })
        .filter(match -> !match.words().isEmpty())
        .max(
            Comparator.comparingDouble(
                match -> opinion.logChanceOf(match.construction(), match.words().from())))
        .map(match -> usage(revision.source(), match, true));
  }

  private static Usage usage(Sentence sentence, Match match, boolean predicted) {
    Construction construction = match.construction();
    return new Usage(
        sentence.spanOf(match.words()),
        construction.pattern(),
        construction.description(),
        construction.examples(),
        predicted);
  }
}
