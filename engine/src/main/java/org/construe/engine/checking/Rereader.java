package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.decoding.Pass;
import org.construe.engine.pieces.Pieces;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Span;

/** Takes the {@link Rereading}s of several sentences through the detector together. */
record Rereader(Corrector corrector, Language language) {
  private record Copy(int index, Rereading rereading, List<Span> words, Pieces pieces) {}

  /** Each request's amendments, with the confidence that they keep. */
  List<List<Amendment>> weigh(List<Request> requests, List<List<Amendment>> amendments) {
    List<Copy> copies =
        IntStream.range(0, requests.size())
            .mapToObj(i -> copyOf(i, requests.get(i), amendments.get(i)))
            .flatMap(Optional::stream)
            .toList();
    List<Pass> passes = corrector.skimAll(copies.stream().map(Copy::pieces).toList());
    try {
      var weighed = new ArrayList<>(amendments);
      for (int i = 0; i < copies.size(); i++) {
        Copy copy = copies.get(i);
        Pass pass = passes.get(i);
        weighed.set(
            copy.index(),
            amendments.get(copy.index()).stream()
                .map(each -> copy.rereading().weighed(each, copy.words(), pass::suspicionOf))
                .toList());
      }
      return weighed;
    } finally {
      passes.forEach(Pass::close);
    }
  }

  private Optional<Copy> copyOf(int index, Request request, List<Amendment> amendments) {
    Rereading rereading = Rereading.of(request.sentence(), amendments);
    if (!rereading.matters(request.leastConfidence())) {
      return Optional.empty();
    }
    List<Span> words = language.wordsIn(rereading.text());
    Pieces pieces = corrector.vocabulary().cut(rereading.text(), words).amid(request.around());
    return Optional.of(new Copy(index, rereading, words, pieces))
        .filter(_ -> pieces.length() <= Corrector.MOST_PIECES);
  }
}
