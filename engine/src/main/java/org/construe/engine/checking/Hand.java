package org.construe.engine.checking;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.construe.engine.report.Explanation;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Hanzi;
import org.construe.inventory.text.Passage;
import org.construe.inventory.text.Snippets;
import org.construe.inventory.text.Span;

/**
 * Puts what the network wrote into the writer's own hand: their quotation marks, their capitals and
 * their script.
 */
final class Hand {
  private static final int LONGEST_CUE = 60;

  private final String text;
  private final boolean curly;
  private final Map<Passage, UnaryOperator<String>> scripts = new HashMap<>();

  Hand(String text) {
    this.text = text;
    curly = text.contains("’") && !text.contains("'");
  }

  /** A character that only moves, or stays in a longer edit, keeps the form that it had. */
  String replacement(String words, Span span, Place place) {
    String written = place.isInCapitals() ? words.toUpperCase(Locale.ROOT) : words;
    Span replaced = place.inPassage(span);
    Passage passage = place.passage();
    var kept = new HashMap<Character, Character>();
    for (int i = replaced.start(); i < replaced.end(); i++) {
      char read = passage.text().charAt(i);
      Span original = passage.original(new Span(i, i + 1));
      if (original.length() == 1 && (read == '"' || read == '\'' || Hanzi.is(read))) {
        kept.put(read, text.charAt(original.start()));
      }
    }
    var styled =
        new StringBuilder(scriptOf(passage).apply(curly ? written.replace('\'', '’') : written));
    for (int i = 0; i < written.length(); i++) {
      styled.setCharAt(i, kept.getOrDefault(written.charAt(i), styled.charAt(i)));
    }
    return styled.toString();
  }

  /** A reason quotes the writer's code or address, and not the word that was read in its place. */
  Explanation explanation(Explanation given, Span span, Place place) {
    Explanation restored =
        place.passage().standsIn(place.window().read())
            ? given.withCue(cue -> asWritten(cue, span, place))
            : given;
    return restored.respelled(scriptOf(place.passage()));
  }

  /** Of the places where the sentence has these words, the nearest to the span is meant. */
  private String asWritten(String cue, Span span, Place place) {
    return Pattern.compile(cue, Pattern.LITERAL)
        .matcher(place.sentence())
        .results()
        .map(found -> new Span(found.start(), found.end()))
        .min(Comparator.comparingInt(found -> Math.abs(found.end() - span.start())))
        .filter(found -> place.passage().standsIn(place.inPassage(found)))
        .map(found -> Snippets.cut(place.original(found).of(text), LONGEST_CUE))
        .orElseGet(() -> wordByWord(cue, span, place));
  }

  /** A cue that holds a corrected word is nowhere in the sentence as a whole. */
  private String wordByWord(String cue, Span span, Place place) {
    return cue.contains(" ") && !place.sentence().contains(cue)
        ? Stream.of(cue.split(" "))
            .map(word -> asWritten(word, span, place))
            .collect(Collectors.joining(" "))
        : cue;
  }

  private UnaryOperator<String> scriptOf(Passage passage) {
    return scripts.computeIfAbsent(passage, _ -> Languages.of(passage).scriptOf(passage, text));
  }
}
