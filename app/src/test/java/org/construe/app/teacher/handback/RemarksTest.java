package org.construe.app.teacher.handback;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Written;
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
}
