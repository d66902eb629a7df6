package org.construe.inventory.chinese;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import org.construe.inventory.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdiomsTest {
  @ParameterizedTest
  @CsvSource({"希望你再接再励。, 6, 厉", "这是首曲一指的大学。, 3, 屈", "街上的车穿流不息。, 4, 川", "一如即往, 2, 既"})
  void mendsACharacterOfTheSameSound(String sentence, int at, String right) {
    assertThat(Idioms.mendsIn(sentence)).containsExactly(entry(new Span(at, at + 1), right));
  }

  @ParameterizedTest
  @ValueSource(strings = {"希望你再接再厉。", "她一直以为是周五。", "这家店叫“再接再励”。", "那只猫早已不知所踪。", "好", ""})
  void leavesIdiomsPunsAndChanceRunsAlone(String sentence) {
    assertThat(Idioms.mendsIn(sentence)).isEmpty();
  }
}
