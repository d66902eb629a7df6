package org.construe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.construe.engine.ReportAssert.assertThatText;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Report;
import org.construe.engine.trace.Token;
import org.construe.engine.trace.TracedPass;
import org.construe.inventory.text.Skipped;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the shipped Chinese model does, through the checker that also reads English. */
class ChineseCheckerTest {
  @ParameterizedTest
  @CsvSource({
    "我每天去学效上课。, 我每天去学校上课。",
    "她唱歌唱的很好听。, 她唱歌唱得很好听。",
    "我有二个哥哥。, 我有两个哥哥。",
    "明天 早上我们在学效 门口见面。, 明天 早上我们在学校 门口见面。"
  })
  void mendsWhatLearnersGetWrong(String written, String corrected) {
    assertThatText(written).isCorrectedTo(corrected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "这本书一共有286页，价格是39.8元。",
        "他在Google工作，每天用Python写程序。",
        "這個週末我們要去臺北看朋友。",
        "请把文件发到li.ming@example.com，谢谢！"
      })
  void leavesNumbersLatinWordsAndTraditionalCharactersAlone(String text) {
    assertThatText(text).isLeftAlone();
  }

  @ParameterizedTest
  @ValueSource(strings = {"今天的作业非常非常难。", "我真的真的不想去。"})
  void leavesAWordThatIsDoubledForStress(String text) {
    assertThatText(text).isLeftAlone();
  }

  @Test
  void dropsADoubledVerbOfOpinion() {
    assertThatText("大家都认为认为他说得对。").isCorrectedTo("大家都认为他说得对。");
  }

  @Test
  void answersInTheWritersOwnScript() {
    Report report = Shipped.checker().check("我們有二個問題。我每天去學效上課。");
    assertThat(report.corrected()).isEqualTo("我們有兩個問題。我每天去學校上課。");
    assertThat(report.edits().getLast().explanation().reason()).contains("“學校”", "xué xiào");
  }

  @Test
  void eachParagraphGoesToItsOwnModel() {
    String text = "My parents lives here.\n\n我每天下午都去学效上课。\n\n私は昨日学校に行きました。";
    Report report = Shipped.checker().check(text);
    assertThat(report.edits()).extracting(Edit::replacement).containsExactly("live", "学校");
    assertThat(report.language()).isEqualTo("zh");
    assertThat(report.skipped())
        .extracting(Skipped::cause)
        .containsExactly(Skipped.Cause.UNKNOWN_LANGUAGE);
  }

  @Test
  void aChineseNameAboveAnEnglishEssayIsPassedOver() {
    assertThat(Shipped.checker().check("李明\n\nI live in a small town.").skipped())
        .extracting(Skipped::reason)
        .containsExactly("not in English");
  }

  @Test
  void aLanguageThatIsNamedIsTheOnlyOneChecked() {
    Report report =
        Shipped.checker()
            .check("My parents lives here.\n\n我去学效上课。", CheckOptions.DEFAULT.withLanguage("en"));
    assertThat(report.edits()).extracting(Edit::replacement).containsExactly("live");
    assertThat(report.skipped())
        .extracting(part -> part.span().of(report.text()), Skipped::reason)
        .containsExactly(tuple("我去学效上课。", "not in English"));
  }

  @Test
  void aWordInThePersonalDictionaryIsKeptWhereverItStands() {
    assertThatText("我每天去学效上课。", CheckOptions.DEFAULT.withDictionary(Set.of("學效"))).isLeftAlone();
  }

  @Test
  void aSentenceTooLongForOneWindowIsCheckedToItsEnd() {
    String filler = "我们早上一起跑步，中午一起吃饭，下午一起上课，".repeat(8);
    assertThat(Shipped.checker().check(filler + "晚上一起去学效上课。").corrected()).endsWith("学校上课。");
  }

  @Test
  void aTraceShowsTheCharactersAndWhereEachStands() {
    TracedPass pass = Shipped.checker().trace("我去圖書官。", CheckOptions.DEFAULT).passes().getFirst();
    assertThat(pass.source())
        .extracting(Token::text)
        .containsExactly("[CLS]", "我", "去", "图", "书", "官", "。", "[SEP]");
    assertThat(pass.source().get(5).place()).isEqualTo(new Span(4, 5));
  }

  @Test
  void anyJumbleKeepsItsLatinLettersDigitsAndSpaces() {
    List<String> scraps =
        List.of("我", "的", "了", "學習", "二个", "𠮷", " ", "Room", "35", "，", ",", "“", "😀", "书官");
    var random = new SplittableRandom(4);
    for (int i = 0; i < 40; i++) {
      String text =
          "我们今天学习"
              + random
                  .ints(1 + random.nextInt(8), 0, scraps.size())
                  .mapToObj(scraps::get)
                  .collect(Collectors.joining());
      CheckOptions options =
          CheckOptions.DEFAULT.withLanguage("zh").withSensitivity(Sensitivity.THOROUGH);
      String kept = "[^A-Za-z0-9 “😀]";
      assertThat(Shipped.checker().check(text, options).corrected().replaceAll(kept, ""))
          .isEqualTo(text.replaceAll(kept, ""));
    }
  }
}
