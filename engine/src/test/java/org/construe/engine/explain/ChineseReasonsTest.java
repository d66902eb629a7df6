package org.construe.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;

class ChineseReasonsTest {
  @Test
  void anOwnersParticleIsExplainedPastAnAdjective() {
    assertThat(Explained.in(Languages.CHINESE, "那是他得旧手机。", "那是他的旧手机。"))
        .extracting(Explained::nameOf)
        .containsExactly("de-noun");
  }

  @Test
  void anAdjectiveBeforeItsNounIsNotCalledTheVerb() {
    assertThat(Explained.in(Languages.CHINESE, "他们都是新学生住的。", "他们都新学生住的。"))
        .extracting(Explained::nameOf)
        .isNotEmpty()
        .doesNotContain("shi-adjective");
  }
}
