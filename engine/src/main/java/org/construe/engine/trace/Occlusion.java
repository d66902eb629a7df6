package org.construe.engine.trace;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.engine.Guidance;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.decoding.Odds;
import org.construe.engine.decoding.Pass;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;

/** Runs the whole network again for each word of a sentence, with that word masked. */
final class Occlusion {
  private Occlusion() {}

  /** {@code traced} is the transcript of the pass as it ran this script. */
  static Attribution of(Corrector corrector, Pass pass, Script script, TracedPass traced) {
    List<Script.Departure> edits = script.departures();
    List<Double> whole = edits.isEmpty() ? List.of() : chancesOf(edits, pass.oddsOf(script));
    var inner = new Axis(traced.source().subList(1, traced.source().size() - 1), List.of());
    Axis words = inner.inWords();
    int[] wordOf = inner.wordOfEach();
    var falls = new Grid(edits.size(), words.size());
    for (int word = 0; word < words.size() && !edits.isEmpty(); word++) {
      int[] ids = script.source().ids().clone();
      for (int piece = 0; piece < wordOf.length; piece++) {
        if (wordOf[piece] == word) {
          ids[piece + 1] = corrector.vocabulary().mask();
        }
      }
      Pieces masked = script.source().withIds(ids);
      try (Pass again = corrector.read(masked, Guidance.ON)) {
        List<Double> left = chancesOf(edits, again.oddsOf(over(masked, script)));
        for (int edit = 0; edit < edits.size(); edit++) {
          falls.set(edit, word, (float) (whole.get(edit) - left.get(edit)));
        }
      }
    }
    var rows = new Axis(edits.stream().map(edit -> nameOf(edit, traced)).toList(), List.of());
    return new Attribution(new HeatMap(rows, words, falls), whole);
  }

  /** The decoder reads what it has written, so its copy of the word must be masked too. */
  private static Script over(Pieces masked, Script script) {
    return new Script(
        masked,
        script.steps().stream()
            .map(step -> step.isGenerated() ? step : Step.copy(masked, step.source()))
            .toList());
  }

  private static List<Double> chancesOf(List<Script.Departure> edits, Odds odds) {
    return edits.stream()
        .map(
            edit ->
                IntStream.rangeClosed(edit.firstStep(), edit.closingStep())
                    .mapToDouble(odds::chanceOf)
                    .reduce(1, (a, b) -> a * b))
        .toList();
  }

  private static Token nameOf(Script.Departure edit, TracedPass traced) {
    String old = textOf(traced.source().subList(edit.from(), edit.to()).stream());
    String written =
        textOf(
            traced.steps().subList(edit.firstStep(), edit.closingStep()).stream()
                .map(TracedStep::token));
    return new Token(old + " → " + written, true, traced.source().get(edit.from()).place());
  }

  private static String textOf(Stream<Token> tokens) {
    String text = tokens.map(Token::text).collect(joining()).strip();
    return text.isEmpty() ? "∅" : text;
  }
}
