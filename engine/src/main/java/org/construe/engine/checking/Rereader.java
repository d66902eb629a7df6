package org.construe.engine.checking;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.decoding.Pass;
import org.construe.engine.pieces.Pieces;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Span;

/** Takes the {@link Rereading}s of several sentences through the detector together. */
record Rereader(Corrector corrector, Language language) {
  private record Copy(FirstReading draft, Rereading rereading, List<Span> words, Pieces pieces) {
    FirstReading weighedBy(Pass pass) {
      return draft.with(
          draft.amendments().stream()
              .map(each -> rereading.weighed(each, words, pass::suspicionOf))
              .toList());
    }
  }

  /** The drafts, each amendment with the confidence that it then has. */
  List<FirstReading> weigh(List<FirstReading> drafts) {
    List<Copy> copies = drafts.stream().map(this::copyOf).flatMap(Optional::stream).toList();
    List<Pass> passes = corrector.skimAll(copies.stream().map(Copy::pieces).toList());
    try {
      var weighed = new IdentityHashMap<FirstReading, FirstReading>();
      for (int i = 0; i < copies.size(); i++) {
        weighed.put(copies.get(i).draft(), copies.get(i).weighedBy(passes.get(i)));
      }
      return drafts.stream().map(draft -> weighed.getOrDefault(draft, draft)).toList();
    } finally {
      passes.forEach(Pass::close);
    }
  }

  private Optional<Copy> copyOf(FirstReading draft) {
    Request request = draft.request();
    Rereading rereading = Rereading.of(request.sentence(), draft.amendments());
    if (!rereading.matters(request.leastConfidence())) {
      return Optional.empty();
    }
    List<Span> words = language.wordsIn(rereading.text());
    Pieces pieces = corrector.vocabulary().cut(rereading.text(), words).amid(request.around());
    return Optional.of(new Copy(draft, rereading, words, pieces))
        .filter(_ -> pieces.length() <= Corrector.MOST_PIECES);
  }
}
