package org.construe.training.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.construe.inventory.language.Tense;
import org.construe.inventory.packs.Language;
import org.construe.training.corpus.Corpora;
import org.construe.training.corpus.Pair;
import org.construe.training.corpus.UncorrectedEssays;
import org.construe.training.noise.Carriers;
import org.construe.training.noise.Drills;
import org.construe.training.noise.Noise;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.construe.training.recipe.Stage;

/** A recipe's corpora, each read once, and the noise that is learned from them. Thread-safe. */
final class RecipeCorpora {
  /** Enough carriers for all but the rarest drills, and tagged in about a minute. */
  private static final int MOST_CARRIER_CHARACTERS = 3_000_000;

  private record Selection(String file, Source.Take take, List<String> topics) {
    Selection(String file, Source.Take take) {
      this(file, take, List.of());
    }

    Selection(Source source) {
      this(source.file(), source.take(), source.topics());
    }

    /** All the file's sentences that this selection is made from, in their order. */
    Selection inOrder() {
      return new Selection(
          file,
          switch (take) {
            case PAIRS, ERRORS, CORRECTIONS, REHEARSAL -> Source.Take.PAIRS;
            case PROSE, DRILLS, TENSES -> Source.Take.PROSE;
            case ESSAYS -> Source.Take.ESSAYS;
          });
    }
  }

  private final Recipe recipe;
  private final Language language;
  private final Ahead<String, List<Pair>> pairs;
  private final Ahead<String, List<String>> prose;
  private final Ahead<Selection, List<Pair>> selections;
  private final Ahead<Selection, Map<String, Tense>> tenses;
  private final Ahead<String, Carriers> carriers;
  private final Ahead<List<String>, Noise> noise;
  private final Map<List<String>, Drills> drills;

  /** The dev file's sentences, which recur in other corpora and are never learned from. */
  private final Set<String> heldOut;

  RecipeCorpora(Recipe recipe, Language language, Executor helpers) {
    this.recipe = recipe;
    this.language = language;
    heldOut =
        Stream.ofNullable(recipe.dev())
            .flatMap(dev -> Corpora.everySentence(recipe.corpus(dev.file()), language).stream())
            .collect(Collectors.toSet());
    pairs = new Ahead<>(helpers, file -> Corpora.pairs(recipe.corpus(file), language));
    prose = new Ahead<>(helpers, file -> Corpora.sentences(recipe.corpus(file), language));
    selections = new Ahead<>(helpers, selection -> withoutHeldOut(read(selection)));
    tenses = new Ahead<>(helpers, all -> tensesIn(selections.get(all)));
    carriers = new Ahead<>(helpers, this::carriersIn);
    noise = new Ahead<>(helpers, this::learnNoise);
    drills =
        recipe
            .sources()
            .filter(source -> source.take() == Source.Take.DRILLS)
            .map(Source::topics)
            .distinct()
            .collect(Collectors.toMap(topics -> topics, topics -> new Drills(language, topics)));
  }

  /** Has the helpers read all that the recipe will ask for. */
  void stock() {
    for (Stage stage : recipe.stages()) {
      for (Source source : stage.data()) {
        if (source.noise() > 0) {
          noise.expect(recipe.noise());
        }
        selections.expect(new Selection(source));
        if (source.neighbours()) {
          tenses.expect(new Selection(source).inOrder());
        }
      }
    }
  }

  List<Pair> pairsOf(Source source) {
    return selections.get(new Selection(source));
  }

  /**
   * The tense of the neighbours of one of a source's sentences, which is named by its correct side.
   */
  Tense tenseAround(Source source, String target) {
    return source.neighbours()
        ? tenses.get(new Selection(source).inOrder()).getOrDefault(target, Tense.UNKNOWN)
        : Tense.UNKNOWN;
  }

  /** The neighbours speak as they were written, as they do in a check. */
  private Map<String, Tense> tensesIn(List<Pair> inOrder) {
    List<String> written = inOrder.stream().map(Pair::source).toList();
    Map<String, Tense> own =
        written.parallelStream()
            .distinct()
            .collect(Collectors.toMap(text -> text, text -> Tense.of(language.analyse(text))));
    var around = new HashMap<String, Tense>();
    for (int i = 0; i < written.size(); i++) {
      around.put(
          inOrder.get(i).target(),
          Tense.around(written, i, text -> own.getOrDefault(text, Tense.UNKNOWN)));
    }
    return around;
  }

  Noise noise() {
    return noise.get(recipe.noise());
  }

  private List<Pair> read(Selection selection) {
    String file = selection.file();
    return switch (selection.take()) {
      case PAIRS, REHEARSAL -> pairs.get(file);
      case ERRORS -> pairs.get(file).stream().filter(Pair::hasError).toList();
      case CORRECTIONS -> correct(pairs.get(file).stream().map(Pair::target));
      case PROSE -> correct(prose.get(file).stream());
      case ESSAYS -> correct(UncorrectedEssays.sentences(recipe.corpus(file), language).stream());
      case DRILLS -> drilled(file, Objects.requireNonNull(drills.get(selection.topics())));
      case TENSES -> drilled(file, Drills.ofNarrative(language));
    };
  }

  private List<Pair> drilled(String file, Drills kinds) {
    return kinds.madeIn(carriers.get(file), new Random(recipe.seed()));
  }

  private Carriers carriersIn(String file) {
    var sentences = new ArrayList<>(prose.get(file));
    var random = new Random(recipe.seed());
    Collections.shuffle(sentences, random);
    double usualLength = sentences.stream().mapToInt(String::length).average().orElse(1);
    return new Carriers(
        language,
        sentences.stream().limit((long) (MOST_CARRIER_CHARACTERS / usualLength)).toList(),
        random);
  }

  private Noise learnNoise(List<String> files) {
    return Noise.learnedFrom(
        files.stream()
            .flatMap(file -> selections.get(new Selection(file, Source.Take.PAIRS)).stream())
            .toList(),
        language);
  }

  private List<Pair> withoutHeldOut(List<Pair> all) {
    return all.parallelStream()
        .filter(
            pair ->
                Stream.of(pair.source(), pair.target())
                    .distinct()
                    .flatMap(side -> language.sentencesIn(side).stream().map(span -> span.of(side)))
                    .noneMatch(heldOut::contains))
        .toList();
  }

  private static List<Pair> correct(Stream<String> sentences) {
    return sentences.map(sentence -> new Pair(sentence, sentence)).toList();
  }
}
