package org.construe.app.teacher.handback;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.app.teacher.marking.Mark;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Origin;
import org.construe.app.teacher.marking.Written;
import org.construe.app.writing.Topic;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemarksTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          We saw Lima{,|, |R:ORTH}Cusco and Puno. # Add a space.
          We saw Lima{ ,|,|R:ORTH} Cusco and Puno. # Remove a space.
          We saw Lima{;|,|R:PUNCT} Cusco and Puno. # ; → ,
          """)
  void aChangeOfSpacingIsPutIntoWords(String marked, String remark) {
    MarkedEssay essay = Written.approved("Ana", marked);

    assertThat(Remarks.on(essay.marks().getFirst(), essay)).startsWith(remark);
  }

  @Test
  void anUnderlineWithNoKindAsksForAnotherReading() {
    MarkedEssay essay = Written.approved("Ana", "We saw Lima.");
    var underline =
        new Mark(
            Mark.Kind.ERROR,
            Origin.UNDERLINE,
            new Span(3, 6),
            Topic.OTHER,
            null,
            null,
            null,
            "",
            Mark.Verdict.ACCEPTED);

    assertThat(Remarks.on(underline, essay)).startsWith("Read this part again");
    assertThat(Remarks.on(underline.with(Topic.SPELLING, ""), essay)).isEqualTo("Spelling.");
  }
}
