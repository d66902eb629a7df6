package org.construe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.construe.engine.ReportAssert.assertThatText;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Report;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.Progress;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      My parents lives in a village.        | My parents live in a village.
      She gave me a apple.                  | She gave me an apple.
      I am interested on music.             | I am interested in music.
      Yesterday I goed to the market.       | Yesterday I went to the market.
      I want go to the beach.               | I want to go to the beach.
      We must to leave now.                 | We must leave now.
      my sister and i walk to school.       | My sister and I walk to school.
      It was a wonderfull day.              | It was a wonderful day.
      I do not know where is he.            | I do not know where he is.
      """)
  void correctsTheCommonKindsOfError(String written, String meant) {
    assertThatText(written).isCorrectedTo(meant);
  }

  @Test
  void aMatterOfTasteIsNotUnderlinedEither() {
    Proofreader wary =
        Shipped.checker()
            .adjusted(
                own ->
                    new Thresholds(
                        own.careful(),
                        new Thresholds.Bar(own.normal().edit(), 0.6),
                        own.thorough(),
                        own.wordChoicePower(),
                        own.spelling()));
    Report report =
        wary.check(
            "We stayed for three days in a village. The soup was hot.", CheckOptions.DEFAULT);

    assertThat(report.edits()).isEmpty();
    assertThat(report.flags())
        .extracting(flag -> flag.span().of(report.text()))
        .doesNotContain("for");
  }

  @Test
  void anEssayOfPlainSentencesGetsALowerLevelThanAnArgument() {
    String plain =
        "My name is Ines. I am twelve. I live in small house with my mother and my dog. My dog is black. He like play in the park. Every day I go to school by bus. I like my teacher, she is very nice. After school I eat and I watch TV. In weekend I visit my grandmother. She cook very good. We go to market and buy fruits. I like apple and banana. In summer we go to beach. I swim with my cousin. I am very happy.";
    String argued =
        "Although congestion charges are often dismissed as a tax on the poor, the evidence from cities that have adopted them suggests otherwise. Those on the lowest incomes rarely drive into the centre at all, and they stand to gain most when the revenue is reinvested in buses. Admittedly, the benefits depend on there being a credible alternative to the car, which is precisely what many suburbs lack. Were councils to improve such services first, much of the opposition that has derailed earlier schemes would probably evaporate, leaving room for a more honest debate.";

    assertThat(Shipped.checker().check(argued).level().score())
        .isGreaterThan(Shipped.checker().check(plain).level().score() + 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The bridge was rebuilt after the flood.",
        "Ngozi and Przemek met Dr Vaitkevicius in Ouagadougou.",
        "The notes are at https://example.org/a!b?c=1 and in plan_v3.odt.",
        "My grandmother says \"chi va piano va sano e lontano\" every day.",
        "Two years ago we moved to the coast.",
        "She said that she had had a long\nday at work, and went\nstraight to bed.",
        "The colour of the harbor surprised our neighbours.",
        "# A Week in the Hills\n\nWe packed these things:\n- a small tent\n- three maps",
        "The tags <s> and <mask> are special.",
        "We should give Plan A a chance.",
        "Please give her her coat.",
        "The course is aimed at at-risk pupils.",
        "We waited and waited... Nobody came.",
        "The page shows a&nbsp;space.",
        "She has a Ph.D. and uses Console.WriteLine and .NET every day.",
        "The chapter on 'cause and effect' is short.",
        "The sign said 你好，世界。 in red letters.",
        "PLEASE CLOSE THE DOOR WHEN YOU LEAVE.",
        "\"Come here!\" She called the dog again.",
      })
  void leavesCorrectTextAlone(String text) {
    assertThatText(text).isLeftAlone();
  }

  @Test
  void offsetsAreExactPastEmojiMarksQuotesAndLineEnds() {
    String before = "Her name is Zoe\u0308. 👩‍👩‍👧\r\n\r\n“It’s late,” she said. My parents ";
    String after = " in a vil\u00ADlage.\r\n";
    assertThatText(before + "lives" + after).isCorrectedTo(before + "live" + after);
  }

  @Test
  void anEditIsTypedExplainedAndFlagged() {
    Report report = Shipped.checker().check("My parents lives in a village.");
    assertThat(report.edits())
        .singleElement()
        .satisfies(
            edit -> {
              assertThat(edit.type().code()).isEqualTo("R:VERB:SVA");
              assertThat(edit.explanation().reason()).contains("parents");
            });
    assertThat(report.flags()).extracting(Flag::span).containsExactly(new Span(11, 16));
    assertThat(report.flagsWithoutEdit()).isEmpty();
  }

  @Test
  void onlyAThoroughChecksUnderlinesHaveGuesses() {
    String text =
        "In my city have much place for make the sport, and peoples go there for pass good the time."
            + " I am agree that is a thing very important for get a health better of all persons.";
    Report thorough =
        Shipped.checker().check(text, CheckOptions.DEFAULT.withSensitivity(Sensitivity.THOROUGH));
    assertThat(thorough.flags()).flatMap(Flag::guesses).isNotEmpty();
    assertThat(thorough.flags()).noneMatch(flag -> flag.guesses().contains(flag.span().of(text)));
    assertThat(Shipped.checker().check(text).flags()).flatMap(Flag::guesses).isEmpty();
  }

  @Test
  void aMovedWordIsOneEdit() {
    assertThat(Shipped.checker().check("I do not know where is he.").edits())
        .extracting(edit -> edit.type().code())
        .containsExactly("R:WO");
  }

  @ParameterizedTest
  @CsvSource({
    "It will be not easy to find a flat there., be",
    "Why you don't call your mother?, you",
    "Why she doesn't like me?, she",
    "I think that it would be not fair to leave early., be",
    "He always is late and never he says sorry., always"
  })
  void aMisplacedWordIsNeverJustDeleted(String written, String word) {
    assertThat(Shipped.checker().check(written).corrected().split(" ")).contains(word);
  }

  @Test
  void aWordMovesPastTheWholeOfAContraction() {
    assertThatText("Why we can't stay here?").isCorrectedTo("Why can't we stay here?");
  }

  @ParameterizedTest
  @CsvSource({
    "We walked to the the station., We walked to the station.",
    "The the bridge was rebuilt., The bridge was rebuilt.",
    "It is one of of of the best films., It is one of the best films.",
    "They bought a a new car., They bought a new car.",
    "My aunt and and uncle can can swim., My aunt and uncle can swim.",
    "'When it rained,, we went home.', 'When it rained, we went home.'",
    "The shop was closed.., The shop was closed."
  })
  void aWordOrMarkTypedTwiceIsKeptOnce(String written, String meant) {
    assertThatText(written).isCorrectedTo(meant);
  }

  @Test
  void theEndOfAnOverLongSentenceIsChecked() {
    String start =
        "On Monday we cleaned the kitchen, "
            + "then we painted another wall and washed the brushes, ".repeat(40);
    assertThatText(start + "and my parents was happy.")
        .isCorrectedTo(start + "and my parents were happy.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      We have a dog.It like bones,and it sleeps a lot. | We have a dog. It likes bones, and it sleeps a lot.
      When it rains，we stay home。She like tea！        | When it rains, we stay home. She likes tea!
      We sell apples , pears ,and plums .              | We sell apples, pears, and plums.
      It´s raining again.                              | It's raining again.
      We don;t mind the rain.                          | We don't mind the rain.
      Do not ride with out your helmet.                | Do not ride without your helmet.
      My uncle（a doctor）is kind.                      | My uncle (a doctor) is kind.
      MY BROTHER HAVE TWO DOG IN LONDON.               | MY BROTHER HAS TWO DOGS IN LONDON.
      I DON'T LIKE IT BECUASE THE BBC SAID SO.         | I DON'T LIKE IT BECAUSE THE BBC SAID SO.
      He works at the Nacional Library.                | He works at the National Library.
      We stayed in 'cause it was cold.                 | We stayed in because it was cold.
      "We are late." she said.                         | "We are late," she said.
      "Come here!" She called.                         | "Come here!" she called.
      """)
  void howATextIsTypedHidesNoError(String written, String meant) {
    assertThatText(written).isCorrectedTo(meant);
  }

  @ParameterizedTest
  @EnumSource(Sensitivity.class)
  void aMisspeltWordIsUnderlinedAtEverySensitivity(Sensitivity sensitivity) {
    String text = "We had a exellent diner with the ambasadors.";
    Report report =
        Shipped.checker().check(text, CheckOptions.DEFAULT.withSensitivity(sensitivity));
    assertThat(
            Stream.concat(
                report.edits().stream().map(Edit::span),
                report.flagsWithoutEdit().stream().map(Flag::span)))
        .map(span -> span.of(text))
        .anyMatch(words -> words.contains("exellent"))
        .contains("ambasadors");
  }

  @Test
  void aChosenVariantRespellsTheOther() {
    assertThatText(
            "I like the color of the sky.", CheckOptions.DEFAULT.withVariant(Variant.BRITISH))
        .isCorrectedTo("I like the colour of the sky.");
  }

  @Test
  void aWordInThePersonalDictionaryIsNotRespelt() {
    assertThatText(
            "It was a wonderfull day.", CheckOptions.DEFAULT.withDictionary(Set.of("Wonderfull")))
        .isLeftAlone();
  }

  @Test
  void aSentenceGetsTheSameMarksWhateverIsCheckedBesideIt() {
    String sentence = "He have many informations about this cities.";
    List<Edit> inCompany =
        Shipped.checker()
            .check(
                sentence
                    + IntStream.range(2, 20)
                        .mapToObj(" She like %d of them."::formatted)
                        .collect(Collectors.joining()))
            .edits();
    try (Checker alone =
        Checker.open(
            ModelOptions.DEFAULT.withThreads(1).withDevice(DeviceChoice.CPU), Progress.SILENT)) {
      assertThat(inCompany).startsWith(alone.check(sentence).edits().toArray(Edit[]::new));
    }
  }

  @Test
  void emptyTextGivesAnEmptyReport() {
    assertThat(Shipped.checker().check(""))
        .isEqualTo(new Report("en", "", List.of(), List.of(), List.of(), List.of()));
  }

  @Test
  void englishIsCheckedHoweverMisspelt() {
    assertThat(Shipped.checker().check("Thay realy wantid the ansers.").skipped()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Gestern sind wir zusammen durch einen dunklen Wald gelaufen.",
        "Mi hermano come pan con queso en la plaza.",
        "Mi piace la pasta con il formaggio."
      })
  void anotherLanguageIsSkippedAndSaysSo(String text) {
    Report report = Shipped.checker().check(text);
    assertThat(report.edits()).isEmpty();
    assertThat(report.skipped())
        .singleElement()
        .satisfies(skipped -> assertThat(skipped.reason()).contains("language"));
  }

  @Test
  void aTextPastTheLimitIsRefused() {
    assertThatThrownBy(() -> Shipped.checker().check(" ".repeat(Checker.MAX_CHARACTERS + 1)))
        .hasMessageContaining("10,000,000");
  }

  @Test
  void anyJumbleGivesEditsThatAreInOrderAndInsideTheText() {
    List<String> scraps =
        List.of(
            "the", "a", "she", "go", "is", "dont", "can't", "I", "cats", ",", ".", "\"", "’", "(",
            "42", "é", "e\u0301", "🎉", "中", "\r\n", "`x`", "-", "teh", "\uD800");
    var random = new SplittableRandom(3);
    for (int i = 0; i < 60; i++) {
      String text =
          random
              .ints(1 + random.nextInt(12), 0, scraps.size())
              .mapToObj(at -> scraps.get(at) + (random.nextInt(5) > 0 ? " " : ""))
              .collect(Collectors.joining());
      int end = 0;
      for (Edit edit :
          Shipped.checker()
              .check(text, CheckOptions.DEFAULT.withSensitivity(Sensitivity.THOROUGH))
              .edits()) {
        assertThat(edit.span().start()).as(text).isGreaterThanOrEqualTo(end);
        assertThat(edit.span().of(text))
            .as(text)
            .isEqualTo(edit.original())
            .isNotEqualTo(edit.replacement());
        end = edit.span().end();
      }
    }
  }
}
