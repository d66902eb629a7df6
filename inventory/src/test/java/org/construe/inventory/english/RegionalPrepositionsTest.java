package org.construe.inventory.english;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionalPrepositionsTest {
  @ParameterizedTest
  @CsvSource({
    "Tea is different than coffee., than, ANY, true",
    "Tea is different than coffee., than, BRITISH, false",
    "Tea is different of coffee., of, ANY, false",
    "We swim at weekends., at, BRITISH, true",
    "We swim at weekends., at, AMERICAN, false",
    "We swim on the weekend., on, ANY, true",
    "Tea is better than coffee., than, ANY, false"
  })
  void aPrepositionStandsWhereItsVariantIsAllowed(
      String sentence, String preposition, Variant variant, boolean stands) {
    int start = sentence.indexOf(" " + preposition + " ") + 1;

    assertThat(
            RegionalPrepositions.isAt(
                sentence, new Span(start, start + preposition.length()), variant))
        .isEqualTo(stands);
  }
}
