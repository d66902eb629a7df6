package org.construe.inventory.english;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShortFormsTest {
  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '~',
      textBlock =
          """
          Thats my bus., Thats, That's
          We hope theres a seat., theres, there's
          He asked: "Wheres the key?", Wheres, Where's
          I know youre not sad., youre, you're
          Soon theyll know., theyll, they'll
          Now ive got 2 cats., ive, I've
          Im 14 today., Im, I'm
          We can;t stay., can;t, can't
          Then we''ll go., we''ll, we'll
          ~We didn,t go.~, ~didn,t~, didn't
          What´s that?, What´s, What's
          """)
  void aSubjectAndItsShortVerbGetTheirApostrophe(String sentence, String bare, String mended) {
    assertThat(SlipRule.mendsIn(sentence, ShortForms.SLIPS).entrySet())
        .singleElement()
        .satisfies(
            mend -> {
              assertThat(mend.getKey().of(sentence)).isEqualTo(bare);
              assertThat(mend.getValue()).isEqualTo(mended);
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mind youre head.",
        "We sell jeans,t shirts and caps.",
        "I like youre family.",
        "The ashes were still warm.",
        "Its shed is well built.",
        "The red tent is theres.",
        "Open the-whats list in whatsapp now.",
        "We swam im the lake with hes dog."
      })
  void otherWordsAndDoubtfulSlipsAreLeft(String sentence) {
    assertThat(SlipRule.mendsIn(sentence, ShortForms.SLIPS)).isEmpty();
  }
}
