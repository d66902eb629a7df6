package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.inventory.constructions.Phrasebook;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;

class UsagesTest {
  private final Usages usages = new Usages(Phrasebook.of(Languages.ENGLISH));
  private final Sentence sentence = Languages.ENGLISH.analyse("We rely on the bus.");

  @Test
  void aPhraseIsPraisedWhateverIsSuspectOutsideIt() {
    assertThat(usages.matchedIn(sentence, word -> word == 0 ? 0.3 : 0.01))
        .extracting(usage -> usage.span().of(sentence.text()))
        .containsExactly("rely on the bus");
  }

  @Test
  void aSlightDoubtOfOneOfItsWordsWithholdsThePraise() {
    assertThat(usages.matchedIn(sentence, word -> word == 4 ? 0.1 : 0.01)).isEmpty();
  }
}
