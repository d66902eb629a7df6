package org.construe.inventory.english;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SplitWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Never climb with out a rope.     | without
          They cooked it them selves.      | themselves
          Every thing was wet.             | Everything
          More over, the bus was late.     | Moreover
          Never theless, we won.           | Nevertheless
          Few people write now a days.     | nowadays
          """)
  void aWordInTwoPartsIsJoined(String sentence, String word) {
    assertThat(SlipRule.mendsIn(sentence, List.of(SplitWords.SLIP)).values()).containsExactly(word);
  }

  @ParameterizedTest
  @CsvSource({
    "It was a long conver-sation., conversation",
    "We need more infor- mation., information",
    "Her make-up is non-toxic., ''"
  })
  void aHyphenGoesOnlyFromAWordThatItBreaks(String sentence, String word) {
    assertThat(String.join("", SlipRule.mendsIn(sentence, List.of(SplitWords.AT_HYPHEN)).values()))
        .isEqualTo(word);
  }

  @ParameterizedTest
  @CsvSource({
    "We slept duri ng the film., during",
    "There are many a ctivities., activities",
    "Ask for advic e first., advice",
    "We sat a long way off., ''",
    "It is in formation., ''",
    "They held a post mortem., ''",
    "We measured β catenin., ''"
  })
  void aStraySpaceGoesOnlyIfItLeavesAPieceThatIsNoWord(String sentence, String word) {
    assertThat(String.join("", SplitWords.atSpacesIn(sentence).values())).isEqualTo(word);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The shelf was filled with out of date maps.",
        "We met with out-of-town guests.",
        "It harms your self esteem.",
        "There was nothing more over, so we left.",
        "The bill had some things wrong."
      })
  void wordsThatOnlyStandTogetherAreLeft(String sentence) {
    assertThat(SlipRule.mendsIn(sentence, List.of(SplitWords.SLIP))).isEmpty();
  }
}
