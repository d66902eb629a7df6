package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.engine.report.Edit;
import org.construe.engine.report.Report;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportBuilderTest {
  @Test
  void aCommaThatGoesLeavesTheSpaceThatItLacked() {
    Report report = Found.in("My aunt,is a vet.").change(",", "", 0.9).report();

    assertThat(report.edits()).singleElement().extracting(Edit::replacement).isEqualTo(" ");
    assertThat(report.corrected()).isEqualTo("My aunt is a vet.");
  }

  @Test
  void spansAndWordsAreThoseOfTheTextAsItCame() {
    String text = "My  fa\u00ADther don’t\nswim.";
    Report report = Found.in(text).change("don't", "doesn't", 0.9).report();
    assertThat(report.corrected()).isEqualTo("My  fa\u00ADther doesn’t\nswim.");
    assertThat(report.edits()).extracting(Edit::original).containsExactly("don’t");
    assertThat(report.sentenceAround(report.edits().getFirst().span()).of(text)).isEqualTo(text);
  }

  @Test
  void chineseIsAnsweredInTheWritersScript() {
    assertThat(Found.in("我們有二個問題。").change("二", "两", 0.9).report().corrected())
        .isEqualTo("我們有兩個問題。");
  }

  @Test
  void aSlightSuspicionIsShownOnlyBesideAnEdit() {
    String text = "She like green tea.";
    Report report =
        Found.in(text)
            .change("like", "likes", 0.9)
            .flag("like", 0.6)
            .flag("green", 0.6)
            .flag("tea", 0.9)
            .report();
    assertThat(report.flags()).map(flag -> flag.span().of(text)).containsExactly("like", "tea");
    assertThat(report.flagsWithoutEdit()).map(flag -> flag.span().of(text)).containsExactly("tea");
  }

  @Test
  void aMisspeltWordStaysUnderlinedBesideAnEditThatLeavesIt() {
    String text = "It is a ekstra cup.";
    Report report = Found.in(text).change("a e", "an e", 0.9).misspelt("ekstra").report();
    assertThat(report.flagsWithoutEdit())
        .map(flag -> flag.span().of(text))
        .containsExactly("ekstra");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      It rains，we stay.  | ,     | ;     | It rains; we stay.
      It rains,we stay.   | , we  | . We  | It rains. We stay.
      It rains ,we stays. | stays | stay  | It rains, we stay.
      It rains,dogs hide. | dogs  | cats  | It rains, cats hide.
      SHE LIKE TEA.       | like  | likes | SHE LIKES TEA.
      WE MET ROSE TODAY.  | rose  | Rose  | WE MET ROSE TODAY.
      """)
  void anEditToTheTextAsItWasReadFitsTheTextAsItWasTyped(
      String text, String words, String replacement, String corrected) {
    Report report = Found.in(text).change(words, replacement, 0.95).report();
    assertThat(report.corrected()).isEqualTo(corrected);
    assertThat(report.edits()).noneMatch(edit -> edit.original().equals(edit.replacement()));
  }

  @Test
  void aHeadingIsNotFlaggedForWhatItNeedNotHave() {
    Report report = Found.in("# my town").change("my", "My", 1).flag("my", 1).report();
    assertThat(report.flags()).isEmpty();
  }

  @Test
  void aReportOfOnesOwnFindsItsSentences() {
    assertThat(Report.blank("en", "It rained. We left.").sentences())
        .containsExactly(new Span(0, 10), new Span(11, 19));
  }
}
