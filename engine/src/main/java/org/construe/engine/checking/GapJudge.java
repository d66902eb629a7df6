package org.construe.engine.checking;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.decoding.Pass;
import org.construe.engine.pieces.Pieces;
import org.construe.inventory.language.Tense;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Span;

/** Reads a sentence that has lost some words, for the place where the network misses them. */
record GapJudge(Corrector corrector, Language language, Tense around) implements Landings.Judge {
  /** A word that is less suspect than this lacks nothing before it. */
  private static final double LEAST_SUSPICION = 0.1;

  @Override
  public Optional<Change> insertionOf(String lost, String sentence, Span reach) {
    List<Span> words = language.wordsIn(sentence);
    Pieces pieces = corrector.vocabulary().cut(sentence, words).amid(around);
    try (Pass pass = corrector.read(pieces)) {
      List<Change> tried =
          IntStream.rangeClosed(1, words.size())
              .filter(next -> pass.detection(pieces.firstPieceOf(next)) >= LEAST_SUSPICION)
              .map(next -> words.get(next - 1).end())
              .filter(at -> reach.start() <= at && at <= reach.end())
              .filter(at -> sentence.substring(at).matches("(?s)([ .,;:!?].*)?"))
              .mapToObj(at -> new Change(new Span(at, at), " " + lost, 0))
              .toList();
      if (tried.isEmpty()) {
        return Optional.empty();
      }
      double[] logs =
          new PassJudge(pass, corrector.vocabulary())
              .logChancesOf(tried.stream().map(each -> each.applyTo(sentence)).toList());
      return IntStream.range(0, logs.length)
          .mapToObj(i -> tried.get(i).withConfidence(Math.exp(logs[i])))
          .max(Comparator.comparingDouble(Change::confidence));
    }
  }
}
