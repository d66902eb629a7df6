package org.construe.engine.checking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.construe.inventory.text.Span;

/**
 * A sentence with its likely amendments made, for the detector to read again. An amendment whose
 * own words are still suspect there has probably not mended them: "wad" for "wud".
 *
 * @param places where the words of each amendment that was made stand in the text
 */
record Rereading(String text, Map<Amendment, Span> places) {
  /** An amendment's odds are multiplied by the chance that its words are right, to this power. */
  private static final double WEIGHT = 2;

  /** The words beside a gap may be suspect for faults of their own. */
  private static final double SHARE_OF_NEIGHBOURS = 0.5;

  static Rereading of(String sentence, List<Amendment> amendments) {
    List<Amendment> made = Amendment.madeOf(amendments, SecondLook.TRUSTED);
    var places = new HashMap<Amendment, Span>();
    int growth = 0;
    for (Amendment each : made) {
      int start = each.span().start() + growth;
      places.put(each, new Span(start, start + each.replacement().length()));
      growth += each.change().growth();
    }
    return new Rereading(Amendment.applyAll(made, sentence), places);
  }

  /** Whether it could change what a check with this threshold shows. */
  boolean matters(double leastConfidence) {
    return !text.isBlank()
        && places.keySet().stream().anyMatch(each -> each.confidence() >= leastConfidence);
  }

  /** An amendment with the confidence that is left to it, given how suspect each word still is. */
  Amendment weighed(Amendment amendment, List<Span> words, IntToDoubleFunction suspicion) {
    Span place = places.get(amendment);
    if (place == null) {
      return amendment;
    }
    double right = amendment.confidence() * Math.pow(1 - doubtAt(place, words, suspicion), WEIGHT);
    double wrong = 1 - amendment.confidence();
    return amendment.withConfidence(right == 0 ? 0 : right / (right + wrong));
  }

  private static double doubtAt(Span place, List<Span> words, IntToDoubleFunction suspicion) {
    int from = (int) words.stream().filter(word -> word.end() <= place.start()).count();
    int to = (int) words.stream().filter(word -> word.start() < place.end()).count();
    return from < to
        ? greatest(suspicion, from, to)
        : SHARE_OF_NEIGHBOURS
            * greatest(suspicion, Math.max(0, from - 1), Math.min(words.size(), from + 1));
  }

  private static double greatest(IntToDoubleFunction suspicion, int from, int to) {
    return IntStream.range(from, to).mapToDouble(suspicion).max().orElse(0);
  }
}
