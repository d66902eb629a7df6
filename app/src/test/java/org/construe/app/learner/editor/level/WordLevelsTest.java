package org.construe.app.learner.editor.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class WordLevelsTest {
  @Test
  void anUnderlinedWordIsNotPraised() {
    String text = "My club has a controversial rule.";

    assertThat(WordLevels.in(text, Set.of()).hardest(5)).contains("controversial");
    assertThat(WordLevels.in(text, Set.of("controversial")).hardest(5))
        .doesNotContain("controversial");
  }
}
