package org.construe.engine.checking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.construe.inventory.text.Span;

/**
 * A sentence with its likely amendments made, for the detector to read again. An amendment whose
 * own words are still suspect there has probably not mended them: "wad" for "wud". One whose words
 * now pass without a trace of doubt probably has.
 *
 * @param places where the words of each amendment that was made stand in the text
 */
record Rereading(String text, Map<Amendment, Span> places) {
  /** Less confident amendments would mostly put new errors into the text. */
  private static final double LEAST_MADE = 0.3;

  /** What an amendment's odds are multiplied by when no doubt is left. */
  private static final double MOST_GAIN = 2;

  /** Doubt begins to tell at this. Past it, the odds fall with its square root. */
  private static final double SLIGHT_DOUBT = 0.005;

  /** The words beside a gap may be suspect for faults of their own. */
  private static final double SHARE_OF_NEIGHBOURS = 0.5;

  static Rereading of(String sentence, List<Amendment> amendments) {
    List<Amendment> made =
        Amendment.madeOf(amendments.stream().filter(each -> !each.isTaste()).toList(), LEAST_MADE);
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
        && places.keySet().stream()
            .anyMatch(each -> given(0, each.confidence()) >= leastConfidence);
  }

  /** An amendment with the confidence that it has, given how suspect each word still is. */
  Amendment weighed(Amendment amendment, List<Span> words, IntToDoubleFunction suspicion) {
    Span place = places.get(amendment);
    if (place == null) {
      return amendment;
    }
    return amendment.withConfidence(
        given(doubtAt(place, words, suspicion), amendment.confidence()));
  }

  private static double given(double doubt, double confidence) {
    double right = confidence * MOST_GAIN * (1 - doubt) / Math.sqrt(1 + doubt / SLIGHT_DOUBT);
    return right == 0 ? 0 : right / (right + 1 - confidence);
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
