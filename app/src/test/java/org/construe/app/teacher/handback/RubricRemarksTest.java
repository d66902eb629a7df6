package org.construe.app.teacher.handback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Rubric.Score;
import org.construe.app.teacher.marking.Written;
import org.junit.jupiter.api.Test;

class RubricRemarksTest {
  private static final List<Score> SCORES =
      List.of(new Score("Tone", 2, 3, "It slips once."), new Score("Ideas", 3, 4, "Several."));

  @Test
  void aRubricThatIsHalfFilledGivesThePupilNoTotal() {
    assertThat(Remarks.closing(graded(""))).contains("Tone 2/3").doesNotContain("5/7");
  }

  @Test
  void theTotalStandsBesideAGradeOfTheTeachersOwn() {
    assertThat(Remarks.closing(graded("B+"))).contains("B+", "These criteria together: 5/7");
  }

  private static MarkedEssay graded(String grade) {
    MarkedEssay essay = Written.checked("Ana", "Hello.");
    return new MarkedEssay(essay.pupil(), essay.essay().graded(grade, "", SCORES));
  }
}
