package org.construe.training.loop;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.engine.pieces.Vocabulary;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.language.Language;
import org.construe.training.corpus.Corpora;
import org.construe.training.corpus.Pair;
import org.construe.training.noise.Drills;
import org.construe.training.noise.Noise;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.construe.training.recipe.Stage;
import org.jspecify.annotations.Nullable;

/**
 * The batches of each stage. They follow from the recipe's seed alone, so that a run that is
 * resumed goes on with the batch that it would have taken next.
 */
final class Curriculum {
  /** Sentences are prepared, and sorted by length, so many at a time. */
  private static final int ROUND = 2000;

  private final Recipe recipe;
  private final Language language;
  private final Examples examples;
  private final @Nullable Inventory inventory;
  private final Map<Path, List<Pair>> pairs = new HashMap<>();

  /** The dev file's sentences, which recur in other corpora and are never learned from. */
  private final Set<String> heldOut;

  private @Nullable Noise noise;

  Curriculum(
      Recipe recipe, Language language, Vocabulary vocabulary, @Nullable Inventory inventory) {
    this.recipe = recipe;
    this.language = language;
    this.inventory = inventory;
    examples = new Examples(language, vocabulary, recipe.masking());
    heldOut =
        Stream.ofNullable(recipe.dev())
            .flatMap(dev -> Corpora.everySentence(recipe.corpus(dev.file()), language).stream())
            .collect(Collectors.toSet());
  }

  private record Item(Pair pair, Source source) {}

  /** The sentences of one stage, shuffled. */
  final class Lesson {
    private final Stage stage;
    private final List<Item> items = new ArrayList<>();

    Lesson(Stage stage) {
      this.stage = stage;
      var random = new Random(Objects.hash(recipe.seed(), stage.name()));
      for (Source source : stage.data()) {
        var all = new ArrayList<>(withoutHeldOut(read(source)));
        if (all.isEmpty()) {
          throw new ConstrueException(
              recipe.corpus(source.file()) + " has no sentences to train on");
        }
        Collections.shuffle(all, random);
        int count = Objects.requireNonNullElse(source.sentences(), all.size());
        IntStream.range(0, count)
            .forEach(i -> items.add(new Item(all.get(i % all.size()), source)));
      }
      Collections.shuffle(items, random);
    }

    int sentences() {
      return items.size();
    }

    int rounds() {
      return Math.ceilDiv(items.size(), ROUND);
    }

    /** The batches of a round, each of sentences that are about equally long. */
    List<List<Example>> round(int round) {
      var random = new Random(Objects.hash(recipe.seed(), stage.name(), round));
      var prepared = new ArrayList<Example>();
      for (Item item : items.subList(round * ROUND, Math.min(items.size(), (round + 1) * ROUND))) {
        prepare(item, random).ifPresent(prepared::add);
      }
      prepared.sort(Comparator.comparingInt(example -> example.source().length()));
      var batches = new ArrayList<List<Example>>();
      for (Example example : prepared) {
        if (batches.isEmpty()
            || example.source().length() * (batches.getLast().size() + 1) > recipe.batch()) {
          batches.add(new ArrayList<>());
        }
        batches.getLast().add(example);
      }
      Collections.shuffle(batches, random);
      return batches;
    }

    /**
     * The predictor never learns real pairs, or its schemes for them would become the true ones.
     */
    private Optional<Example> prepare(Item item, RandomGenerator random) {
      Source source = item.source();
      String target = item.pair().target();
      Pair pair =
          source.noise() == 0
              ? item.pair()
              : new Pair(noise().times(source.noise()).corrupt(target, random), target);
      boolean teachesPredictor =
          stage.learns() != Stage.Learner.CORRECTOR && !source.take().hasRealErrors();
      return examples
          .of(pair, teachesPredictor ? inventory : null, random)
          .map(example -> source.take() == Source.Take.REHEARSAL ? example.asRehearsed() : example);
    }
  }

  private List<Pair> read(Source source) {
    String file = source.file();
    return switch (source.take()) {
      case PAIRS, REHEARSAL -> pairsIn(file);
      case ERRORS -> pairsIn(file).stream().filter(Pair::hasError).toList();
      case CORRECTIONS -> correct(pairsIn(file).stream().map(Pair::target));
      case PROSE -> correct(Corpora.sentences(recipe.corpus(file), language).stream());
      case DRILLS -> {
        var sentences = new ArrayList<>(Corpora.sentences(recipe.corpus(file), language));
        var random = new Random(recipe.seed());
        Collections.shuffle(sentences, random);
        yield new Drills(language).madeIn(sentences, random);
      }
    };
  }

  private List<Pair> withoutHeldOut(List<Pair> all) {
    return all.stream()
        .filter(
            pair ->
                Stream.of(pair.source(), pair.target())
                    .flatMap(side -> language.sentencesIn(side).stream().map(span -> span.of(side)))
                    .noneMatch(heldOut::contains))
        .toList();
  }

  private static List<Pair> correct(Stream<String> sentences) {
    return sentences.map(sentence -> new Pair(sentence, sentence)).toList();
  }

  private List<Pair> pairsIn(String file) {
    return pairs.computeIfAbsent(recipe.corpus(file), path -> Corpora.pairs(path, language));
  }

  private Noise noise() {
    if (noise == null) {
      noise =
          Noise.learnedFrom(
              withoutHeldOut(
                  recipe.noise().stream().flatMap(file -> pairsIn(file).stream()).toList()),
              language);
    }
    return noise;
  }
}
