package org.construe.inventory.english;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HalfTensesTest {
  @ParameterizedTest
  @CsvSource({
    "I take the tram and buy bread., buy, bought, true",
    "He is tired and he sleeps a lot., sleeps, slept, true",
    "I took the tram and buy bread., buy, bought, false",
    "I think that we buy it last week., buy, bought, false",
    "I take the tram and buy bread., take, took, false"
  })
  void knowsAPastThatLeavesItsPartnerInThePresent(
      String text, String verb, String past, boolean expected) {
    var span = new Span(text.indexOf(verb), text.indexOf(verb) + verb.length());

    assertThat(HalfTenses.isOne(Languages.of("en").analyse(text), span, past)).isEqualTo(expected);
  }
}
