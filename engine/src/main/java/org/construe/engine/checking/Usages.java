package org.construe.engine.checking;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.construe.engine.report.Usage;
import org.construe.inventory.constructions.Construction;
import org.construe.inventory.constructions.Highlighting;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.constructions.Match;
import org.construe.inventory.constructions.Mending;
import org.construe.inventory.constructions.Phrasebook;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;

/** Chooses the constructions that a report shows. */
final class Usages {
  /** Even a suspicion far too slight to underline often means that a phrase is misused. */
  private static final double BEYOND_DOUBT = 0.05;

  private final Inventory frames;
  private final Highlighting highlighting;

  Usages(Phrasebook phrasebook) {
    frames = phrasebook.frames();
    highlighting = new Highlighting(phrasebook.praised());
  }

  /**
   * Whole phrases that have a frame worth learning, and share no word. None of them is in doubt.
   */
  List<Usage> matchedIn(Sentence sentence, IntToDoubleFunction suspicion) {
    return highlighting.in(sentence).stream()
        .filter(
            match ->
                IntStream.range(match.words().from(), match.words().to())
                    .mapToDouble(suspicion)
                    .allMatch(doubt -> doubt < BEYOND_DOUBT))
        .map(match -> usage(sentence, match, false))
        .toList();
  }

  /** The frame that an edit mends, over the words as they were written. */
  Optional<Usage> mendedBy(Revision revision, ErrorType type) {
    if (!Mending.concerns(type)) {
      return Optional.empty();
    }
    return new Mending(frames, revision.source(), revision.target())
        .by(revision.difference(), type)
        .map(match -> usage(revision.source(), asWritten(match, revision), true));
  }

  private static Match asWritten(Match match, Revision revision) {
    WordRange written = revision.difference().source();
    WordRange corrected = revision.difference().target();
    int before = Math.max(0, corrected.from() - match.words().from());
    int after = Math.max(0, match.words().to() - corrected.to());
    List<Word> words = revision.target().words(match.words());
    int first =
        before == 0
            ? written.from()
            : nearest(words.getFirst(), written.from() - before, revision.source());
    int last =
        after == 0
            ? written.to() - 1
            : nearest(words.getLast(), written.to() + after - 1, revision.source());
    return new Match(
        match.construction(),
        new WordRange(Math.min(first, written.from()), Math.max(last + 1, written.to())));
  }

  /**
   * Where the source has a word that is expected at an index, and that other edits may have
   * shifted.
   */
  private static int nearest(Word word, int expected, Sentence source) {
    int last = source.words().size() - 1;
    return IntStream.of(0, 1, -1, 2, -2)
        .map(drift -> Math.clamp(expected + drift, 0, last))
        .filter(index -> source.words().get(index).form().equalsIgnoreCase(word.form()))
        .findFirst()
        .orElse(Math.clamp(expected, 0, last));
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
