package org.construe.app.teacher.handback;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.app.teacher.marking.Essay;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Rubric;
import org.construe.app.teacher.marking.Written;
import org.junit.jupiter.api.Test;

class RubricRemarksTest {
  private static final Rubric LETTER =
      Rubric.parse("Letter\nTone\n1 Cold\n2 Warm\nIdeas\n1 Few\n3 Many\nLayout\n1 Lost\n4 Clear");

  @Test
  void aRubricThatIsHalfFilledGivesThePupilNoTotal() {
    assertThat(Remarks.closing(graded(2, ""))).contains("Tone 1/2").doesNotContain("2/5");
  }

  @Test
  void theTotalStandsBesideAGradeOfTheTeachersOwn() {
    assertThat(Remarks.closing(graded(3, "D"))).contains("These criteria together: 3/9");
  }

  /** With the lowest band of its first few criteria. */
  private static MarkedEssay graded(int criteria, String grade) {
    MarkedEssay marked = Written.checked("Ana", "Hello.");
    Essay essay = marked.essay().graded(grade, "");
    for (Rubric.Criterion criterion : LETTER.criteria().subList(0, criteria)) {
      essay = LETTER.scoring(essay, criterion.scoreOf(criterion.bands().getFirst()));
    }
    return new MarkedEssay(marked.pupil(), essay);
  }
}
