package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.construe.engine.CheckOptions;
import org.construe.engine.Sensitivity;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Report;
import org.construe.engine.report.Thresholds;
import org.construe.engine.report.Veto;
import org.construe.engine.report.Withheld;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestraintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '%',
      textBlock =
          """
      We have 12 hens.                          | 12        | 13        | NUMBER
      我有五本书。                              | 五        | 三        | NUMBER
      We have sixty hens.                       | sixty     | six       | NUMBER
      We have tow hens.                         | tow       | two       |
      They go home.                             | go        | goed      | UNKNOWN_WORD
      She said "chi dorme non piglia pesci". | dorme | dorm     | FOREIGN_TEXT
      我用Python写程序。                        | Python    | Java      | FOREIGN_TEXT
      I like its colour.                        | colour    | color     | REGIONAL_USAGE
      We met Vaitkevicius there. | Vaitkevicius   | Peter     | NAME
            It dose not work. | not | does not | DOUBLED_WORD
      If it rains, we stay in. | , we | . We | FRAGMENT
      Thats my pen. | Thats | That's |
      Run `ls` now.                             | Run       | Running   |
      It is *very* good.                        | very good | excellent | PROTECTED_TEXT
      - a small tent                            | a small   | A small   | SENTENCE_FORM
      - small tent | tent | tent. | SENTENCE_FORM
      Kai hurt themself. | themself | himself | GENDER
      My brother says that everyone loves their home. | their | his | GENDER
      The doctor lost it's bag. | it's | her | GENDER
      My aunt lost his bag. | his | her |
      My uncle is old. Is very kind. | Is very | He is very |
      Yesterday him came. | him | he |
      老师说明天来。 | 明天 | 她明天 | GENDER
      The jury have decided. | have | has | REGIONAL_USAGE
      My family usually don't agree. | don't | doesn't | REGIONAL_USAGE
      The captain of the team have left. | have | has |
      The team be ready. | be | is |
      We don't enough money. | don't | do | NEGATION
      He has not car. | has not | has | NEGATION
      He has not car. | not | no |
      Nobody didn't come. | didn't | did |
      It is not possible. | not possible | impossible |
      She has not got any pets. | not got any | got no |
      It is so because it rains. | so | because | DOUBLED_WORD
      She sings very nicely the song. | song | song nicely | DOUBLED_WORD
      He cooks very well Thai food. | very well Thai | Thai | HALF_MOVE
      We like a lot this song. | a lot this | this | HALF_MOVE
      It is really very old. | really very | very |
      She speaks very well Dutch and sings. | well Dutch | well | HALF_MOVE
      When closes the bank? | closes | does | HALF_MOVE
      When closes the bank? | closes the bank | does the bank close |
      Where are you live? | are | do |
      She fed the cat and dog. | dog | the dog |
      """)
  void aGuardStopsASureEditAndIsNamed(String text, String words, String replacement, Veto veto) {
    Report report = Found.in(text).change(words, replacement, 1).report();
    assertThat(report.withheld().stream().map(Withheld::veto))
        .containsExactlyElementsOf(Stream.ofNullable(veto).toList());
    assertThat(report.edits()).hasSize(veto == null ? 1 : 0);
  }

  @Test
  void theThresholdIsThatOfTheSensitivity() {
    Found found = Found.in("She like tea.").change("like", "likes", 0.6);
    assertThat(found.report().corrected()).isEqualTo("She likes tea.");
    assertThat(found.report(CheckOptions.DEFAULT.withSensitivity(Sensitivity.CAREFUL)).withheld())
        .extracting(Withheld::veto, Withheld::threshold)
        .containsExactly(tuple(Veto.THRESHOLD, Thresholds.DEFAULT.careful().edit()));
  }

  @Test
  void noGuessSaysItsWordTwice() {
    Found found = Found.in("It was oh so nice.").flag("oh", 1, "oh, oh", "ever", "Oh! oh");
    assertThat(found.report().flags())
        .singleElement()
        .extracting(Flag::guesses)
        .isEqualTo(List.of("ever"));
  }

  @Test
  void americanEnglishTakesAGroupForOne() {
    Found found = Found.in("The jury have decided.").change("have", "has", 0.9);
    assertThat(found.report(CheckOptions.DEFAULT.withVariant(Variant.AMERICAN)).edits()).hasSize(1);
    assertThat(found.report(CheckOptions.DEFAULT.withVariant(Variant.BRITISH)).edits()).isEmpty();
  }

  @Test
  void theLikelierOfTwoRivalsWinsUnlessItIsVetoed() {
    Report report =
        Found.in("She like tea.")
            .change("like", "liked", 0.6)
            .change("like", "likes", 0.7)
            .change("like", "likez", 0.9)
            .report();
    assertThat(report.corrected()).isEqualTo("She likes tea.");
    assertThat(report.withheld())
        .extracting(Withheld::veto)
        .containsExactly(Veto.RIVAL, Veto.UNKNOWN_WORD);
  }

  @Test
  void aCapitalisedSlipIsMendedOnlyIfTheNetworkIsSure() {
    String text = "We flew to Zimbabwee.";
    assertThat(Found.in(text).change("Zimbabwee", "Zimbabwe", 0.9).report().edits()).hasSize(1);
    assertThat(Found.in(text).change("Zimbabwee", "Zimbabwe", 0.7).report().edits()).isEmpty();
  }

  @Test
  void whatElseMayFillAGapIsOfTheSameKind() {
    Found found =
        Found.in("We like beach.").change("beach", "the beach", 0.9, "sand beach", "this beach");

    assertThat(found.report().edits()).flatExtracting(Edit::alternatives).containsExactly("this ");
  }

  @Test
  void alternativesPassTheSameGuards() {
    assertThat(Found.in("They goes home.").change("goes", "go", 1, "goed", "went").report().edits())
        .flatExtracting(Edit::alternatives)
        .containsExactly("went");
  }

  @ParameterizedTest
  @CsvSource({"We sell kandles., kandles, candles", "我们去了鼓浪屿。, 屿, 与"})
  void aWordOfThePersonalDictionaryIsNeitherChangedNorFlagged(
      String text, String word, String replacement) {
    Report report =
        Found.in(text)
            .change(word, replacement, 1)
            .flag(word, 1)
            .report(CheckOptions.DEFAULT.withDictionary(Set.of("Kandles", "鼓浪屿")));
    assertThat(report.withheld())
        .extracting(Withheld::veto)
        .containsExactly(Veto.PERSONAL_DICTIONARY);
    assertThat(report.flags()).isEmpty();
  }

  @Test
  void namesAndNumbersAreNotFlagged() {
    Report report =
        Found.in("Oluwaseunn bought 12 hen.")
            .flag("Oluwaseunn", 1)
            .flag("12", 1)
            .flag("hen", 1)
            .report();
    assertThat(report.flags()).extracting(Flag::span).containsExactly(new Span(21, 24));
  }
}
