package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.inventory.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"word ", "🎉", "a-rather-long-chain-of-words-with-hardly-any-space-in-it "})
  void everyPlaceInALongSentenceBelongsToOneShortWindow(String unit) {
    String text = unit.repeat(2000 / unit.length()).strip();
    List<Window> windows = Window.over(new Span(0, text.length()), text);

    assertThat(windows)
        .allSatisfy(
            window -> {
              assertThat(window.read().length()).isLessThan(380);
              assertThat(window.read().contains(window.core())).isTrue();
              assertThat(Character.isLowSurrogate(text.charAt(window.read().start()))).isFalse();
            });
    for (int at = 0; at <= text.length(); at++) {
      var gap = new Span(at, at);
      assertThat(windows).filteredOn(window -> window.owns(gap)).hasSize(1);
    }
  }
}
