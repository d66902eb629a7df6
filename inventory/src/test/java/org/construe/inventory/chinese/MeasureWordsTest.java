package org.construe.inventory.chinese;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import org.construe.inventory.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasureWordsTest {
  @ParameterizedTest
  @CsvSource({"院里有两个树。, 4, 棵", "我借了几个杂志和一支笔。, 4, 本", "她有三个裙子，都是红的。, 3, 条"})
  void givesANounItsOwnMeasureWord(String sentence, int at, String right) {
    assertThat(MeasureWords.mendsIn(sentence)).containsExactly(entry(new Span(at, at + 1), right));
  }

  @ParameterizedTest
  @ValueSource(strings = {"我买了一个书包。", "那是一个汽车公司。", "去买个票。", "他有一个马桶。"})
  void leavesCompoundsAndSpeechAlone(String sentence) {
    assertThat(MeasureWords.mendsIn(sentence)).isEmpty();
  }
}
