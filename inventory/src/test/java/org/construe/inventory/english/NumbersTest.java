package org.construe.inventory.english;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The town sold 40 thousands of tickets.  | thousand
          It has 2.5 million of people.           | million
          We planted three hundreds of trees.     | hundred
          """)
  void anExactNumberLosesItsEndingAndItsOf(String sentence, String number) {
    assertThat(SlipRule.mendsIn(sentence, List.of(Numbers.EXACT)).values()).containsExactly(number);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "In 1990 millions of people moved.",
        "They lost 3 million of their savings.",
        "It spent 3 million of its funds.",
        "We saw hundreds of gulls.",
        "He took 2 million of taxpayers' money."
      })
  void aRoughNumberOrAPartOfAGroupKeepsThem(String sentence) {
    assertThat(SlipRule.mendsIn(sentence, List.of(Numbers.EXACT))).isEmpty();
  }
}
