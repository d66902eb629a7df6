package org.construe.training.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.construe.engine.pieces.Vocabulary;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.language.Tense;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.training.corpus.Pair;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.construe.training.recipe.Stage;
import org.jspecify.annotations.Nullable;

/**
 * The batches of each stage. They follow from the recipe's seed alone, so that a run that is
 * resumed goes on with the batch that it would have taken next.
 */
final class Curriculum implements AutoCloseable {
  /** Sentences are prepared, and sorted by length, at least so many at a time. */
  private static final int LEAST_ROUND = 2000;

  /**
   * Half of all sentences are not told their neighbours' tense, as one that stands alone is not.
   */
  private static final double TOLD = 0.5;

  private static final List<Tense> AROUND_TENSES =
      List.of(Tense.PAST, Tense.PAST, Tense.PAST, Tense.PRESENT, Tense.PRESENT, Tense.UNKNOWN);
  private static final List<Tense> AROUND_DRILLS =
      List.of(Tense.PAST, Tense.PRESENT, Tense.PRESENT);

  private final Recipe recipe;
  private final Examples examples;
  private final @Nullable Inventory inventory;
  private final int helperCount;
  private final @Nullable ExecutorService pool;
  private final Executor helpers;
  private final RecipeCorpora shelf;
  private final int roundSize;

  /** The helpers are threads that prepare what comes next. There may be none. */
  Curriculum(Recipe recipe, StartingPoint origin, Vocabulary vocabulary, int helperCount) {
    Language language = Languages.of(origin.info().language());
    this.recipe = recipe;
    inventory = origin.inventory();
    this.helperCount = helperCount;
    examples =
        new Examples(
            language, vocabulary, recipe.masking(), origin.info().architecture().focused());
    roundSize = Math.max(LEAST_ROUND, recipe.batch());
    pool = helperCount == 0 ? null : Executors.newFixedThreadPool(helperCount);
    helpers = pool == null ? _ -> {} : pool;
    shelf = new RecipeCorpora(recipe, language, helpers);
    shelf.stock();
  }

  /** Waits for the helpers that are at work, since they use the vocabulary. */
  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
      pool.close();
    }
  }

  private record Item(Pair pair, Source source) {}

  /** The sentences of one stage, shuffled. */
  final class Lesson {
    private final Stage stage;
    private final List<Item> items = new ArrayList<>();
    private final Ahead<Integer, List<List<Example>>> rounds =
        new Ahead<>(helpers, this::batchesOf);

    Lesson(Stage stage) {
      this.stage = stage;
      var random = new Random(Objects.hash(recipe.seed(), stage.name()));
      for (Source source : stage.data()) {
        var all = new ArrayList<>(shelf.pairsOf(source));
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
      return Math.ceilDiv(items.size(), roundSize);
    }

    /** The batches of a round, each of sentences that are about equally long. */
    List<List<Example>> round(int round) {
      IntStream.rangeClosed(round + 1, Math.min(round + helperCount, rounds() - 1))
          .forEach(rounds::expect);
      return rounds.take(round);
    }

    private List<List<Example>> batchesOf(int round) {
      var random = new Random(Objects.hash(recipe.seed(), stage.name(), round));
      List<Item> due =
          items.subList(round * roundSize, Math.min(items.size(), (round + 1) * roundSize));
      long[] seeds = random.longs(due.size()).toArray();
      IntStream each = IntStream.range(0, due.size());
      // An essay's sentences have another loss than the rest, and so batches of their own.
      Map<Boolean, List<Example>> kinds =
          (pool == null ? each : each.parallel())
              .mapToObj(i -> prepare(due.get(i), new SplittableRandom(seeds[i])))
              .flatMap(Optional::stream)
              .collect(Collectors.partitioningBy(example -> example.take() == Source.Take.ESSAYS));
      var batches = new ArrayList<List<Example>>();
      for (List<Example> kind : kinds.values()) {
        batches.addAll(Batches.of(kind, example -> example.source().length(), recipe.batch()));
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
      Pair pair = item.pair();
      if (source.noise() > 0) {
        pair = new Pair(shelf.noise().times(source.noise()).corrupt(target, random), target);
      }
      Tense around = toldOf(source, target, random);
      if (source.take() == Source.Take.TENSES && around != Tense.PAST) {
        pair = new Pair(pair.source(), pair.source());
      }
      boolean teachesPredictor =
          stage.learns().includesPredictor()
              && (!source.take().hasRealErrors()
                  || recipe.masking() == Recipe.MaskingMethod.ORACLE);
      return examples.of(pair, around, source.take(), teachesPredictor ? inventory : null, random);
    }

    /**
     * A network that saw a wording only as an error would learn the wording, and never look at the
     * neighbours. So it meets each among all tenses, as it does the drills that no tense bears on.
     */
    private Tense toldOf(Source source, String target, RandomGenerator random) {
      if (source.take() == Source.Take.TENSES) {
        return AROUND_TENSES.get(random.nextInt(AROUND_TENSES.size()));
      }
      if (stage.learns() != Stage.Learner.TENSES && random.nextDouble() >= TOLD) {
        return Tense.UNKNOWN;
      }
      return source.take() == Source.Take.DRILLS && !source.neighbours()
          ? AROUND_DRILLS.get(random.nextInt(AROUND_DRILLS.size()))
          : shelf.tenseAround(source, target);
    }
  }
}
