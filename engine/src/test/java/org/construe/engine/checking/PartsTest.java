package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.construe.engine.report.Edit;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartsTest {
  private static final Language ENGLISH = Languages.ENGLISH;
  private static final Pattern MARKED = Pattern.compile("\\[([^>]*)>([^]]*)]");

  /** Each pair of brackets is a change of the network's, or an edit that the writer is shown. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      The sea is [more calm>calmer] today.      | The sea is [more calm>calmer] today.
      He is [more >][tall>taller] than me.      | He is [more tall>taller] than me.
      I came [for>to] [buying>buy] bread.       | I came [for buying>to buy] bread.
      She [>has ]never [saw>seen] snow.         | She [never saw>has never seen] snow.
      I like [this>these] red [shoe>shoes].     | I like [this red shoe>these red shoes].
      My [friend>friends] [likes>like] it.      | My [friend likes>friends like] it.
      It is [a>an] [big>enormous] house.        | It is [a big>an enormous] house.
      I [>often ][goes>go] out[ often>].        | I [goes out often>often go out].
      Where [works>does] Tom[> work]?           | Where [works Tom>does Tom work]?
      [Cook>cooking] is fun.                    | [Cook>Cooking] is fun.
      [The >]dogs bark.                         | [The dogs>Dogs] bark.
      She [have>has] [a>an] apple.              | She [have>has] [a>an] apple.
      I saw [a>an] owl and [an>a] cat.          | I saw [a>an] owl and [an>a] cat.
      I like [making>doing] yoga with my two sisters in the park near our old house, though I [do>make] no progress. | I like [making>doing] yoga with my two sisters in the park near our old house, though I [do>make] no progress.
      We talked [on>about] two [film>films].    | We talked [on>about] two [film>films].
      """)
  void partsThatDependOnEachOtherAreOneEdit(String changed, String shown) {
    String text = MARKED.matcher(changed).replaceAll("$1");
    var changes = new ArrayList<Change>();
    for (Matcher each = MARKED.matcher(changed); each.find(); ) {
      int start = MARKED.matcher(changed.substring(0, each.start())).replaceAll("$1").length();
      changes.add(new Change(new Span(start, start + each.group(1).length()), each.group(2), 0.9));
    }
    List<Change> marks =
        editsFor(changes, text).stream()
            .map(e -> new Change(e.span(), "[" + e.original() + ">" + e.replacement() + "]", 1))
            .toList();
    assertThat(Change.applyAll(marks, text)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({"if, false", "od, false", "in, true"})
  void aSlipOfTheFingersNamesNoFrame(String written, boolean isNamed) {
    var change = new Change(new Span(12, 14), "of", 0.9);
    assertThat(editsFor(List.of(change), "I am afraid " + written + " wasps."))
        .extracting(edit -> edit.construction() != null)
        .containsExactly(isNamed);
  }

  @Test
  void aJoinedEditIsAsSureAsItsWeakerPart() {
    List<Change> halves =
        List.of(new Change(new Span(6, 11), "", 0.3), new Change(new Span(11, 15), "taller", 0.9));
    assertThat(editsFor(halves, "He is more tall."))
        .extracting(Edit::confidence)
        .containsExactly(0.3);
  }

  /** The network moves words, and writes and drops others, each by a change of its own. */
  @Test
  void noEditAloneDoublesOrLosesAWordThatTheWholeOutputDoesNot() {
    List<String> sentences =
        List.of(
            "my brother plays the violin beautifully every evening",
            "we often visit our old neighbours in the quiet village",
            "she quickly wrote a long letter to her best friend");
    Set<String> small = Set.of("my", "the", "every", "we", "our", "in", "she", "a", "to", "her");
    var random = new SplittableRandom(11);
    for (int round = 0; round < 200; round++) {
      String text = "Then " + sentences.get(random.nextInt(sentences.size())) + " again.";
      List<Change> changes = randomChanges(text, random);
      String whole = Change.applyAll(changes, text);
      for (Edit edit : editsFor(changes, text)) {
        String alone = new Change(edit.span(), edit.replacement(), 1).applyTo(text);
        String story = text + " > " + whole + " > " + alone;
        if (!Scraps.doublesWord(text, whole)) {
          assertThat(Scraps.doublesWord(text, alone)).as(story).isFalse();
        }
        for (String word : Scraps.in(text)) {
          int before = Collections.frequency(Scraps.in(text), word);
          int after = Collections.frequency(Scraps.in(whole), word);
          if (!small.contains(word)) {
            assertThat(Collections.frequency(Scraps.in(alone), word))
                .as(story)
                .isBetween(Math.min(before, after), Math.max(before, after));
          }
        }
      }
    }
  }

  private static List<Change> randomChanges(String text, SplittableRandom random) {
    List<Span> words = ENGLISH.wordsIn(text);
    List<Span> places =
        random.ints(1, words.size() - 1).distinct().limit(5).mapToObj(words::get).toList();
    var changes = new ArrayList<Change>();
    for (int move = 0; move <= random.nextInt(2); move++) {
      Span from = places.get(2 * move);
      Span to = places.get(2 * move + 1);
      String left = random.nextBoolean() ? "" : " thing";
      String kept = random.nextBoolean() ? "" : to.of(text) + " ";
      changes.add(new Change(new Span(from.start() - 1, from.end()), left, random.nextDouble()));
      changes.add(new Change(to, kept + from.of(text), random.nextDouble()));
    }
    changes.add(new Change(places.getLast(), "green", random.nextDouble()));
    changes.sort(Comparator.comparing(Change::span));
    // The decoder copies something between any two changes.
    return Change.joined(
        changes,
        (a, b) ->
            Optional.of(a.gapTo(b, text))
                .filter(String::isBlank)
                .map(
                    gap ->
                        new Change(
                            a.span().union(b.span()),
                            a.replacement() + gap + b.replacement(),
                            a.confidence())));
  }

  private static List<Edit> editsFor(List<Change> changes, String text) {
    return Found.editsFor(ENGLISH, text, changes);
  }
}
