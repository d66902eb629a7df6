package org.construe.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each language's reasons to their examples and to their English words. */
class CatalogueTest {
  static Stream<Arguments> examples() {
    return Stream.of("en", "zh").flatMap(CatalogueTest::examplesIn);
  }

  private static Stream<Arguments> examplesIn(String language) {
    return Catalogue.of(language).entries().values().stream()
        .filter(entry -> !entry.name().startsWith("any-"))
        .flatMap(
            entry ->
                entry.examples().stream()
                    .map(example -> arguments(language, entry.name(), example)));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void eachReasonIsGivenForItsOwnExamples(String language, String name, ExampleSentence example) {
    assertThat(
            Explained.in(Languages.of(language), example.wrongSentence(), example.rightSentence()))
        .as("%s, for: %s", name, example.wrongSentence())
        .filteredOn(given -> Explained.nameOf(given).equals(name))
        .isNotEmpty()
        .allSatisfy(given -> assertThat(given.hint() + given.reason()).doesNotContain("“”", "{"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "zh"})
  void everyReasonHasItsWordsAndNoWordsAreLeftOver(String language) {
    Catalogue catalogue = Catalogue.of(language);
    Stream<String> sentences =
        catalogue.entries().keySet().stream()
            .flatMap(name -> Stream.of(name + ".hint", name + ".reason"));
    Stream<String> meanings =
        Confusions.of(language).sets().stream().flatMap(List::stream).map(Confusions::meaningOf);

    assertThat(phrasesFor(language).keySet())
        .filteredOn(key -> !key.startsWith("term."))
        .hasSameElementsAs(Stream.concat(sentences, meanings).toList());
    assertThat(Tongue.ENGLISH.phrases("headings").keySet())
        .containsAll(catalogue.entries().values().stream().map(Catalogue.Entry::heading).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "zh"})
  void noHintGivesTheAnswer(String language) {
    assertThat(phrasesFor(language).entrySet())
        .filteredOn(phrase -> phrase.getKey().endsWith(".hint"))
        .isNotEmpty()
        .noneMatch(hint -> hint.getValue().matches(".*\\{(right|added).*"));
  }

  private static Map<String, String> phrasesFor(String language) {
    return Tongue.ENGLISH.phrases("errors-" + language);
  }
}
