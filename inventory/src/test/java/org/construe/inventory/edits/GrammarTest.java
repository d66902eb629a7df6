package org.construe.inventory.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarTest {
  private final Language english = Languages.of("en");
  private final Grammar grammar = english.grammar();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          My parents lives here.      | My parents live here.        | R:VERB:SVA lives>live
          They was late.              | They were late.              | R:VERB:SVA was>were
          We don´t know.              | We don't know.               | R:PUNCT n´t>n't
          It is Ana´s bag.            | It is Ana's bag.             | R:PUNCT ´s>'s
          Each child experience new fears. | Each child experiences new fears. | R:VERB:SVA experience>experiences
          They arent't here.          | They aren't here.            | R:SPELL arent't>aren't
          She havent a car.           | She hasn't a car.            | R:VERB:SVA havent>hasn't
          They wasnt late.            | They weren't late.           | R:VERB:SVA wasnt>weren't
          She can sings.              | She can sing.                | R:VERB:FORM sings>sing
          I enjoy to swim.            | I enjoy swimming.            | R:VERB:FORM to swim>swimming
          I want go home.             | I want to go home.           | M:VERB:FORM >to
          Last week I see him.        | Last week I saw him.         | R:VERB:TENSE see>saw
          I live here since May.      | I have lived here since May. | R:VERB:TENSE live>have lived
          She reading a book.         | She is reading a book.       | M:VERB:TENSE >is
          He buyed a hat.             | He bought a hat.             | R:VERB:INFL buyed>bought
          I did a mistake.            | I made a mistake.            | R:VERB did>made
          I have two cat.             | I have two cats.             | R:NOUN:NUM cat>cats
          The childs slept.           | The children slept.          | R:NOUN:INFL childs>children
          We sell furnitures.         | We sell furniture.           | R:NOUN:INFL furnitures>furniture
          It is my sisters room.      | It is my sister's room.      | R:NOUN:POSS sisters>sister's
          This box is more big.       | This box is bigger.          | R:ADJ:FORM more big>bigger
          She spoke quiet.            | She spoke quietly.           | R:MORPH quiet>quietly
          Bus was late.               | The bus was late.            | M:DET Bus>The bus
          We met in Monday.           | We met on Monday.            | R:PREP in>on
          We discussed about it.      | We discussed it.             | U:PREP about>
          It rained, we left.         | It rained. We left.          | R:PUNCT , we>. We
          Its cold.                   | It's cold.                   | R:CONTR Its>It's
          I read alot.                | I read a lot.                | R:ORTH alot>a lot
          I like paris.               | I like Paris.                | R:ORTH paris>Paris
          It is a beatiful day.       | It is a beautiful day.       | R:SPELL beatiful>beautiful
          What a nice color!          | What a nice colour!          | R:SPELL color>colour
          I know where is he.         | I know where he is.          | R:WO is he>he is
          I saw a elefant.            | I saw an elephant.           | R:DET a>an; R:SPELL elefant>elephant
          """)
  void findsAndTypesEdits(String wrong, String right, String expected) {
    Sentence source = english.analyse(wrong);
    Sentence target = english.analyse(right);
    assertThat(
            grammar.differences(source, target).stream()
                .map(
                    difference ->
                        "%s %s>%s"
                            .formatted(
                                grammar.classify(source, target, difference).code(),
                                source.spanOf(difference.source()).of(wrong),
                                target.spanOf(difference.target()).of(right)))
                .collect(Collectors.joining("; ")))
        .isEqualTo(expected);
  }

  @Test
  void deletesTheFirstOfADoubledWordAsErrantDoes() {
    List<Difference> differences =
        grammar.differences(
            english.analyse("We saw the the dogs"), english.analyse("We saw the dog"));
    assertThat(differences.getFirst().source().from()).isEqualTo(2);
  }

  @Test
  void differencesAlwaysRebuildTheTargetAndHaveAType() {
    var random = new Random(7);
    for (int i = 0; i < 400; i++) {
      Sentence source = randomSentence(random);
      Sentence target = randomSentence(random);
      var rebuilt = new ArrayList<>(source.words());
      for (Difference difference : grammar.differences(source, target).reversed()) {
        assertThat(grammar.classify(source, target, difference).code()).matches("[MRU]:.+");
        List<Word> replaced = rebuilt.subList(difference.source().from(), difference.source().to());
        replaced.clear();
        replaced.addAll(target.words(difference.target()));
      }
      assertThat(rebuilt.stream().map(Word::form))
          .containsExactlyElementsOf(target.words().stream().map(Word::form).toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Two years ago, we moved.     | true
          On Friday, it snowed.        | true
          However, it snowed.          | false
          When it is night, owls hunt. | false
          """)
  void onlyACommaAfterAShortPhraseOfTimeIsOptional(String text, boolean optional) {
    Sentence source = english.analyse(text.replace(",", ""));
    Sentence target = english.analyse(text);

    assertThat(grammar.isOptional(source, target, grammar.differences(source, target).getFirst()))
        .isEqualTo(optional);
  }

  @ParameterizedTest
  @CsvSource({
    "for a week in Rome, in Rome for a week, true",
    "in the park on Sunday, on Sunday in the park, true",
    "of the week at the end, at the end of the week, false",
    "with care to him, to him with care, false"
  })
  void theOrderOfTimeAndPlaceIsOptional(String written, String swapped, boolean optional) {
    Sentence source = english.analyse("We met " + written);
    Sentence target = english.analyse("We met " + swapped);
    var phrases = new WordRange(2, source.words().size());

    assertThat(grammar.isOptional(source, target, new Difference(phrases, phrases)))
        .isEqualTo(optional);
  }

  @ParameterizedTest
  @CsvSource({
    "Is noon convenient to you?, Is noon convenient for you?, true",
    "We have advice on diets., We have advice about diets., true",
    "They took a hard decision., They made a hard decision., true",
    "I insist that he pay., I insist that he pays., true",
    "I recommend these book., I recommend these books., false",
    "He take a decision., He makes a decision., false",
    "I know that he pay., I know that he pays., false",
    "We have advice in diets., We have advice on diets., false",
    "They took a mistake., They made a mistake., false",
    "It is late; I must go., It is late. I must go., true",
    "It is late;, It is late., false",
    "We save so we can travel., 'We save, so we can travel.', true",
    "It rained so we left., 'It rained, so we left.', false",
    "I left because it rained., 'I left, because it rained.', true",
    "Sometimes we walk., 'Sometimes, we walk.', true",
    "So if it rains we stay., 'So, if it rains we stay.', false",
    "However we walk., 'However, we walk.', false",
    "To sum it up we won., To sum up we won., true",
    "I chose to not go., I chose not to go., true",
    "We all should go., We should all go., true",
    "They help poorer families., They help poor families., true",
    "She reached her goal., She achieved her goal., true",
    "She reached great fame., She achieved great fame., false",
    "We swim during summer., We swim during the summer., true"
  })
  void aWordingThatIsOnlyCommonerIsOptional(String written, String other, boolean optional) {
    Sentence source = english.analyse(written);
    Sentence target = english.analyse(other);

    assertThat(grammar.isOptional(source, target, grammar.differences(source, target).getFirst()))
        .isEqualTo(optional);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Although it rained, we went out.       | true
          I like fruit, for example ripe pears.  | true
          I like fruit, for example I eat pears. | false
          When it rains I read, it calms me.     | false
          It rained, we stayed in.               | false
          """)
  void aStopInPlaceOfACommaMayLeaveAFragment(String text, boolean leaves) {
    var comma = new Span(text.indexOf(','), text.indexOf(',') + 1);

    assertThat(grammar.leavesFragment(text, comma, ".")).isEqualTo(leaves);
  }

  @ParameterizedTest
  @CsvSource({
    "We went to see the, true",
    "We went to see it, false",
    "It was Ana and I, false",
    "So do I, false"
  })
  void aStopAtTheEndOfABrokenLineLeavesAFragment(String text, boolean leaves) {
    var end = new Span(text.length(), text.length());

    assertThat(grammar.leavesFragment(text, end, ".")).isEqualTo(leaves);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '~',
      value = {
        "We sell childrens shoes., children's",
        "Phones change peoples lives., people's",
        "The childrens play here.,",
        "The childrens goes to school.,",
        "The womens who came ate.,"
      })
  void aPluralThatOwnsANounGetsItsApostrophe(String text, String mended) {
    assertThat(grammar.mendsIn(text).values())
        .containsExactlyElementsOf(Stream.ofNullable(mended).toList());
  }

  private Sentence randomSentence(Random random) {
    String[] words = "The the a cat cats cat's is to go goed more , . - don't 3 🎉".split(" ");
    return english.analyse(
        random
            .ints(random.nextInt(9), 0, words.length)
            .mapToObj(i -> words[i])
            .collect(Collectors.joining(" ")));
  }
}
