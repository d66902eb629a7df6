package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.text.Span;

/** Finds by rule what the network often reads past, as people do, such as a word typed twice. */
final class SureSlips {
  private static final double CONFIDENCE = 0.95;

  /** Just two, and after a word: three are an ellipsis, and two before a word open a quotation. */
  private static final Pattern MARKS =
      Pattern.compile("(?<=\\p{L})(?:,,|;;|\\.\\.)(?=\\s|$)|(?<=\\p{IsHan})([，、。])\\1(?!\\1)");

  private SureSlips() {}

  /** The changes in order, with one for each slip in the place of any that meddle in it. */
  static List<Change> addedTo(
      List<Change> changes, String sentence, List<Span> words, Grammar grammar) {
    var slips = new ArrayList<>(ofWords(sentence, words, grammar));
    ofMarks(sentence).forEach(slips::add);
    grammar.mendsIn(sentence).forEach((span, right) -> slips.add(mendOf(sentence, span, right)));
    Stream<Change> others =
        changes.stream()
            .filter(change -> slips.stream().map(Change::span).noneMatch(change.span()::overlaps));
    return Stream.concat(slips.stream(), others)
        .sorted(Comparator.comparing(Change::span))
        .toList();
  }

  /** The tokeniser would cut "girl;s" in three, and each piece would be an edit. */
  private static Change mendOf(String sentence, Span span, String right) {
    return new Change(span, right, CONFIDENCE, List.of(), !span.of(sentence).contains(" "));
  }

  private static Stream<Change> ofMarks(String sentence) {
    return MARKS
        .matcher(sentence)
        .results()
        .map(
            two ->
                new Change(new Span(two.start(), two.end()), two.group().substring(1), CONFIDENCE));
  }

  private static List<Change> ofWords(String sentence, List<Span> words, Grammar grammar) {
    var repeats = new ArrayList<Change>();
    int first = 0;
    while (first < words.size()) {
      String word = words.get(first).of(sentence);
      int last = first;
      // Past the opening, a capital makes a word part of a name: "gave Plan A a try".
      if (grammar.neverDoubles(word) && (first == 0 || !Scraps.isCapitalised(word))) {
        while (last + 1 < words.size() && repeats(sentence, words.get(last), words.get(last + 1))) {
          last++;
        }
      }
      if (last > first) {
        repeats.add(new Change(words.get(first).union(words.get(last)), word, CONFIDENCE));
      }
      first = last + 1;
    }
    return repeats;
  }

  /** The start of a compound is no repeat: "aimed at at-risk pupils". */
  private static boolean repeats(String sentence, Span word, Span next) {
    String form = next.of(sentence);
    return form.equalsIgnoreCase(word.of(sentence))
        && !Scraps.isCapitalised(form)
        && sentence.substring(word.end(), next.start()).isBlank()
        && !sentence.startsWith("-", next.end())
        && !sentence.startsWith("/", next.end());
  }
}
