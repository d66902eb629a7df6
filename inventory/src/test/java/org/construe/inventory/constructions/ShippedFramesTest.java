package org.construe.inventory.constructions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShippedFramesTest {
  private static final Phrasebook ENGLISH = Phrasebook.of(Languages.ENGLISH);

  @ParameterizedTest
  @CsvSource({"en, 500", "zh, 120"})
  void everyExampleHasItsOwnPattern(String code, int least) {
    Language language = Languages.of(code);
    Inventory inventory = Inventory.shipped(language);
    List<Construction> shown =
        inventory.constructions().stream().filter(each -> !each.examples().isEmpty()).toList();
    assertThat(shown).hasSizeGreaterThan(least);
    for (Construction construction : shown) {
      for (String example : construction.examples()) {
        assertThat(inventory.matches(language.analyse(example)))
            .as(example)
            .extracting(match -> match.construction().pattern())
            .contains(construction.pattern());
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          My uncle is very proud of his new boat.     | very proud of his new boat
          Last spring we decided to paint the garage. | decided to paint the garage
          They take care of the old horses, too.      | take care of the old horses
          The tall man has a red hat.                 |
          I want to buy a lot of pens. |
          All in all, it was a dull film. | All in all
          It depends on luck and skill. |
          She refused to read and write. |
          He decided to give it a try. |
          You are allowed to do whatever you like. |
          They managed to make the town safer. |
          Pay attention to the fact that it rains. |
          We rely on the sun and the wind. |
          They decided to leave early on Monday. |
          I am willing to dedicate myself to music. |
          Come as soon as possible to see it. |
          The town came to life in July. |
          We waited on time limits. |
          We all make mistakes. | make mistakes
          It depends on the classes they take. |
          It took second place. |
          He will come.                               |
          """)
  void aHighlightIsAWholePhraseWithAWordOfItsOwn(String text, String phrase) {
    Sentence sentence = Languages.ENGLISH.analyse(text);
    assertThat(new Highlighting(ENGLISH.praised()).in(sentence))
        .extracting(match -> sentence.spanOf(match.words()).of(text))
        .isEqualTo(phrase == null ? List.of() : List.of(phrase));
  }

  @Test
  void aPairOfConjunctionsIsHighlightedToTheEndOfItsClause() {
    String text = "虽然天气很冷，但是他还是来了，我很高兴。";
    Sentence sentence = Languages.CHINESE.analyse(text);
    assertThat(new Highlighting(Phrasebook.of(Languages.CHINESE).praised()).in(sentence))
        .extracting(match -> sentence.spanOf(match.words()).of(text))
        .containsExactly("虽然天气很冷，但是他还是来了");
  }

  @Test
  void aWordIsLookedUpInAnyFormAndEachNameComesOnce() {
    var book = new PatternBook(ENGLISH.frames());
    assertThat(book.lookUp(" Looking "))
        .extracting(Construction::description)
        .contains("look forward to + -ing", "look after + noun")
        .doesNotHaveDuplicates();
    assertThat(book.lookUp("look forward"))
        .extracting(Construction::description)
        .containsExactlyInAnyOrder("look forward to + -ing", "look forward to + noun");
    assertThat(book.lookUp("homework"))
        .extracting(Construction::description)
        .contains("do your homework");
    assertThat(book.lookUp("zzz")).isEmpty();
    assertThat(book.lookUp("")).isEmpty();
  }

  @Test
  void aChineseWordIsFoundInEitherScript() {
    assertThat(new PatternBook(Phrasebook.of(Languages.CHINESE).frames()).lookUp("書"))
        .extracting(Construction::description)
        .contains("number + 本 + 书");
  }
}
