package org.construe.app.teacher.marking;

import static org.construe.app.teacher.marking.Written.mended;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.construe.app.teacher.marking.KeyCount.Keys;
import org.construe.app.teacher.marking.Mark.Kind;
import org.construe.app.writing.Topic;
import org.construe.engine.Checker;
import org.construe.engine.ModelOptions;
import org.construe.engine.ModelSize;
import org.construe.engine.Sensitivity;
import org.construe.inventory.Progress;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;

/**
 * Measures the desk's marks, and the keys that it needs, on essays in Write &amp; Improve's JSON.
 * Its arguments are the model's size, N to take every Nth essay, and the files.
 */
public final class DeskFigures {
  private static final Brief CAREFUL =
      new Brief(Set.of(), Variant.ANY, Sensitivity.CAREFUL, "", "", false);

  private final Map<String, int[]> shares = new LinkedHashMap<>();

  private DeskFigures() {}

  public static void main(String[] arguments) throws IOException {
    ModelSize size = ModelSize.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    var lines = new ArrayList<String>();
    for (String file : List.of(arguments).subList(2, arguments.length)) {
      lines.addAll(Files.readAllLines(Path.of(file)));
    }
    var figures = new DeskFigures();
    try (Checker checker = Checker.open(ModelOptions.DEFAULT.withSize(size), Progress.SILENT);
        Checker standard = Checker.open()) {
      for (int i = 0; i < lines.size(); i += Integer.parseInt(arguments[1])) {
        figures.add(new ObjectMapper().readTree(lines.get(i)), checker, standard);
      }
    }
    figures.shares.forEach(
        (name, share) ->
            System.out.printf(
                Locale.ROOT,
                "%-56s %6d of %6d %6.1f%%%n",
                name,
                share[0],
                share[1],
                100.0 * share[0] / share[1]));
  }

  private void add(JsonNode annotated, Checker checker, Checker standard) {
    String text = annotated.path("text").asText();
    List<Mark> gold = goldOf(annotated.path("edits").path(0).path(1), text);
    MarkedEssay essay = proposed(text, Brief.DEFAULT, checker);
    for (Mark edit : gold) {
      count(
          "Gold edits with a mark of some grade",
          essay.marks().stream().anyMatch(mark -> liesOn(mark, edit, text)));
    }
    for (Mark mark : essay.marks()) {
      if (mark.origin() == Origin.UNDERLINE) {
        count(
            "Underlines on a gold edit", gold.stream().anyMatch(edit -> liesOn(mark, edit, text)));
        count(
            "Underlines with a guess that equals a gold edit",
            mark.suggestion().guesses().stream()
                .map(guess -> mark.correctedTo(guess, text))
                .anyMatch(guess -> isAmong(guess, gold, text)));
      } else if (changesMoreThanTyping(mark, text)) {
        count(mark.origin() + " marks that equal a gold edit", isAmong(mark, gold, text));
      }
    }
    var typing = new KeyCount(essay, gold, Keys.TYPING);
    MarkedEssay careful = proposed(text, CAREFUL, standard);
    List<Mark> edits = careful.marks().stream().filter(mark -> mark.correction() != null).toList();
    var letters =
        new KeyCount(
            new MarkedEssay(essay.pupil(), essay.essay(), edits, List.of()), gold, Keys.LETTERS);
    count("Keys, of 0.1.0's with careful, standard marks", typing.count(), letters.count());
    String wanted = mended(new MarkedEssay(essay.pupil(), essay.essay(), gold, List.of()));
    count(
        "Essays that those keys bring to the gold text",
        KeyCount.plain(mended(typing.marked())).equals(KeyCount.plain(wanted)));
  }

  private static MarkedEssay proposed(String text, Brief brief, Checker checker) {
    var essay =
        new Essay(
            0,
            "",
            text,
            List.of(),
            List.of(),
            Essay.Stage.WAITING,
            null,
            "",
            "",
            List.of(),
            0,
            null);
    return new MarkedEssay(new Pupil(0, "", Feedback.CORRECTIONS, Tongue.ENGLISH), essay)
        .checked(Proposals.in(essay, brief, checker));
  }

  /** The annotator's corrections that change a word or a sign. Offsets count code points. */
  private static List<Mark> goldOf(JsonNode edits, String text) {
    var gold = new ArrayList<Mark>();
    for (JsonNode edit : edits) {
      var span =
          new Span(
              text.offsetByCodePoints(0, edit.path(0).asInt()),
              text.offsetByCodePoints(0, edit.path(1).asInt()));
      Mark mark =
          Mark.own(Kind.ERROR, span, Topic.OTHER, "").correctedTo(edit.path(2).asText(), text);
      if (edit.path(2).isTextual() && changesMoreThanTyping(mark, text)) {
        gold.add(mark);
      }
    }
    return gold;
  }

  /**
   * Spacing and the shape of an apostrophe are left out on both sides: annotators seldom mark them.
   */
  private static boolean changesMoreThanTyping(Mark mark, String text) {
    return !KeyCount.plain(KeyCount.made(mark, text)).equals(KeyCount.plain(text));
  }

  private static boolean isAmong(Mark mark, List<Mark> gold, String text) {
    return gold.stream().anyMatch(edit -> KeyCount.agree(mark, edit, text));
  }

  /** They share a character or a gap, or one is a gap at the edge of the other's words. */
  private static boolean liesOn(Mark mark, Mark edit, String text) {
    boolean eitherIsGap = mark.span().isEmpty() || edit.span().isEmpty();
    return eitherIsGap
        ? mark.placeIn(text).touches(edit.placeIn(text))
        : mark.placeIn(text).overlaps(edit.placeIn(text));
  }

  private void count(String name, boolean holds) {
    count(name, holds ? 1 : 0, 1);
  }

  private void count(String name, int part, int whole) {
    int[] share = shares.computeIfAbsent(name, _ -> new int[2]);
    share[0] += part;
    share[1] += whole;
  }
}
