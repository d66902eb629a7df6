package org.construe.app.teacher.handback;

import static org.construe.inventory.text.Snippets.cut;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.teacher.handback.MarkedPage.Note;
import org.construe.app.teacher.marking.CommonError;
import org.construe.app.teacher.marking.Feedback;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Pupil;
import org.construe.app.teacher.marking.Result;
import org.construe.inventory.ConstrueException;

/** One page on a pupil's term: the grades, the latest bands, and the errors to work on. */
public record TermReport(String className, Pupil pupil, List<Result> results) {
  private static final Strings STRINGS = Strings.named("handback");

  // So much fits on a page.
  private static final int ASSIGNMENTS = 12;
  private static final int BANDS = 6;
  private static final int TOPICS = 3;
  private static final int LONGEST_TITLE = 36;
  private static final int LONGEST_LINE = 110;

  /** Lines under a heading. */
  record Section(String heading, List<Note> lines) {}

  public byte[] pdf() {
    Strings words = STRINGS.in(pupil.tongue());
    List<Result> recent =
        results.subList(Math.max(0, results.size() - ASSIGNMENTS), results.size());
    List<MarkedEssay> essays =
        recent.stream().flatMap(result -> result.of(pupil).stream()).toList();
    List<Note> bands =
        essays.reversed().stream()
            .map(Remarks::bands)
            .filter(its -> !its.isEmpty())
            .limit(1)
            .flatMap(List::stream)
            .limit(BANDS)
            .map(band -> new Note(cut(band.label(), LONGEST_TITLE), cut(band.text(), LONGEST_LINE)))
            .toList();
    List<Note> errors = CommonError.among(essays).stream().limit(TOPICS).map(this::noteOn).toList();
    List<Note> note =
        essays.reversed().stream()
            .map(essay -> essay.essay().note())
            .filter(text -> !text.isBlank())
            .limit(1)
            .map(text -> new Note("", cut(text, 3 * LONGEST_LINE)))
            .toList();
    List<Section> sections =
        Stream.of(
                new Section(words.get("report.bands"), bands),
                new Section(words.get("report.errors"), errors),
                new Section(words.get("report.note"), note))
            .filter(section -> !section.lines().isEmpty())
            .toList();
    try {
      return Pages.pdf(
          Pages.html(
              "report",
              Map.of(
                  "title", pupil.name(),
                  "byline", className,
                  "columns", List.of(words.get("report.columns").split("\\|", -1)),
                  "rows", recent.stream().map(result -> rowOf(result, words)).toList(),
                  "sections", sections)));
    } catch (IOException e) {
      throw new ConstrueException(
          "Cannot write the report on " + pupil.name() + ": " + e.getMessage(), e);
    }
  }

  private List<String> rowOf(Result result, Strings words) {
    Optional<MarkedEssay> essay = result.of(pupil);
    Optional<MarkedEssay> counted = essay.filter(each -> !each.essay().isScan());
    return List.of(
        cut(result.assignment().title(), LONGEST_TITLE),
        result.assignment().date().toString(),
        essay
            .map(each -> cut(each.essay().grade(), LONGEST_TITLE / 2))
            .filter(grade -> !grade.isBlank())
            .orElse(words.get(result.hasWorkOf(pupil) ? "report.ungraded" : "report.absent")),
        counted.map(each -> Integer.toString(each.essay().words())).orElse(""),
        counted
            .map(each -> String.format(Locale.ROOT, "%.1f", each.errorsPerHundredWords()))
            .orElse(""));
  }

  /** Only a pupil who gets full corrections is shown one. */
  private Note noteOn(CommonError error) {
    String example =
        error.examples().stream()
            .filter(_ -> pupil.feedback() == Feedback.CORRECTIONS)
            .findFirst()
            .map(
                each ->
                    cut(each.asWritten(), LONGEST_LINE)
                        + "\n→ "
                        + cut(each.corrected(), LONGEST_LINE))
            .orElse("");
    return new Note(error.topic().titleIn(pupil.tongue()) + " × " + error.count(), example);
  }
}
