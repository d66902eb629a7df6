package org.construe.app.teacher.handback;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.teacher.marking.Feedback;
import org.construe.app.teacher.marking.Mark;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Origin;
import org.construe.app.teacher.marking.Rubric;
import org.construe.app.writing.Topic;
import org.construe.inventory.language.Tongue;

/** The words that a pupil reads beside a mark. Only full corrections give the answer away. */
final class Remarks {
  private static final Strings STRINGS = Strings.named("handback");

  private Remarks() {}

  /** All that there is to say in a margin. It is empty for a bare underline. */
  static String on(Mark mark, MarkedEssay essay) {
    Tongue tongue = essay.pupil().tongue();
    if (mark.kind() != Mark.Kind.ERROR) {
      return beside(mark, essay);
    }
    return switch (essay.pupil().feedback()) {
      case CORRECTIONS ->
          lines(correction(mark, essay.text(), tongue), mark.reason(tongue), mark.comment());
      case CODES -> lines(code(mark) + ": " + meaning(mark, tongue), mark.comment());
      case UNDERLINES ->
          lines(mark.span().isEmpty() ? STRINGS.in(tongue).get("missing") : "", mark.comment());
    };
  }

  /** What is left to say where the correction or the code is written into the text. */
  static String beside(Mark mark, MarkedEssay essay) {
    Tongue tongue = essay.pupil().tongue();
    Strings words = STRINGS.in(tongue);
    if (mark.kind() == Mark.Kind.PRAISE) {
      return words.get(
          "praise", mark.comment().isBlank() ? words.get("praise.usual") : mark.comment());
    }
    if (mark.kind() == Mark.Kind.COMMENT || essay.pupil().feedback() != Feedback.CORRECTIONS) {
      return mark.comment();
    }
    return lines(
        mark.correction() == null ? uncorrected(mark, tongue) : mark.reason(tongue),
        mark.comment());
  }

  /** A caret, as on paper, says that something is missing. */
  static String code(Mark mark) {
    return mark.shownCode().sign() + (mark.span().isEmpty() ? "^" : "");
  }

  /** The teacher's own codes are in the teacher's words. */
  static String meaning(Mark mark, Tongue tongue) {
    String meaning = mark.code() == null ? mark.topic().titleIn(tongue) : mark.code().meaning();
    return mark.span().isEmpty() ? STRINGS.in(tongue).get("meaning.missing", meaning) : meaning;
  }

  static String grade(MarkedEssay essay) {
    String grade = essay.essay().grade();
    return grade.isBlank() ? "" : STRINGS.in(essay.pupil().tongue()).get("grade", grade);
  }

  static String closing(MarkedEssay essay) {
    String bands =
        bands(essay).stream()
            .map(band -> (band.label() + " " + band.text()).strip())
            .collect(joining("\n"));
    return lines(grade(essay), bands, essay.essay().note());
  }

  /**
   * The band that the essay reached for each criterion, and their total beside a grade of the
   * teacher's own. With no grade, some criteria are still unset.
   */
  static List<MarkedPage.Note> bands(MarkedEssay essay) {
    List<Rubric.Score> scores = essay.essay().scores();
    var bands = new ArrayList<MarkedPage.Note>();
    for (Rubric.Score score : scores) {
      String label = "%s %s/%s".formatted(score.criterion(), score.points(), score.outOf());
      bands.add(new MarkedPage.Note(label, score.description()));
    }
    String total = Rubric.Score.totalOf(scores);
    String grade = essay.essay().grade();
    if (scores.size() > 1 && !grade.isBlank() && !total.equals(grade)) {
      bands.add(new MarkedPage.Note(STRINGS.in(essay.pupil().tongue()).get("total", total), ""));
    }
    return bands;
  }

  private static String correction(Mark mark, String text, Tongue tongue) {
    Strings words = STRINGS.in(tongue);
    String correction = mark.correction();
    if (correction == null) {
      return uncorrected(mark, tongue);
    }
    String wrong = mark.span().of(text).strip().replaceAll("\\s+", " ");
    String right = correction.strip();
    if (wrong.equals(right)) {
      return words.get(correction.length() > mark.span().length() ? "space.add" : "space.remove");
    }
    if (wrong.isEmpty()) {
      boolean before = mark.anchorIn(text).start() >= mark.span().end();
      return words.get(before ? "add.before" : "add.after", right, mark.anchorIn(text).of(text));
    }
    return right.isEmpty() ? words.get("remove", wrong) : wrong + " → " + right;
  }

  /**
   * An underline is filed under phrasing for want of a kind, and that would tell a pupil nothing.
   */
  private static String uncorrected(Mark mark, Tongue tongue) {
    boolean hasNoKind =
        mark.origin() == Origin.UNDERLINE && mark.topic() == Topic.OTHER && mark.code() == null;
    Strings words = STRINGS.in(tongue);
    return hasNoKind ? words.get("meaning.unknown") : words.get("meaning", meaning(mark, tongue));
  }

  private static String lines(String... lines) {
    return Stream.of(lines).filter(line -> !line.isBlank()).collect(joining("\n"));
  }
}
