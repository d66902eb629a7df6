package org.construe.training.level;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Gatherers;
import org.construe.engine.checking.Window;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.level.Impression;
import org.construe.engine.level.Portions;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.Progress;
import org.construe.inventory.language.Tense;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Passage;
import org.construe.inventory.text.Prose;

/** Encodes essays as a check would, and decodes nothing. */
record EssayReader(Corrector corrector, int threads, Progress progress) {
  /** Padding costs a processor as much as text, and a GPU next to nothing. */
  private static final int CPU_BATCH = 3;

  private static final int GPU_BATCH = 48;

  private record Part(Pieces pieces, int weight) {}

  /** In order, without those that have nothing to read. */
  List<ReadEssay> read(List<GradedEssay> essays, String task) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<CompletableFuture<Optional<ReadEssay>>> pending =
          essays.stream()
              .map(each -> CompletableFuture.supplyAsync(() -> read(each), pool))
              .toList();
      var done = new ArrayList<ReadEssay>();
      for (int i = 0; i < pending.size(); i++) {
        pending.get(i).join().ifPresent(done::add);
        progress.update(task, i + 1, pending.size());
      }
      return done;
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdownNow();
      pool.close();
    }
  }

  private Optional<ReadEssay> read(GradedEssay essay) {
    Torch.useThreads(1);
    var portions = new Portions();
    List<Part> parts = partsOf(essay.text(), portions);
    int words = parts.stream().mapToInt(Part::weight).sum();
    List<float[]> impressions =
        parts.stream()
            .map(Part::pieces)
            .gather(
                Gatherers.windowFixed(
                    corrector.hardware().device().isGpu() ? GPU_BATCH : CPU_BATCH))
            .flatMap(
                batch -> Torch.beforeExit(() -> corrector.encode(batch, Impression::of)).stream())
            .toList();
    if (impressions.isEmpty()) {
      return Optional.empty();
    }
    float[] mean = new float[impressions.getFirst().length];
    for (int part = 0; part < parts.size(); part++) {
      for (int i = 0; i < mean.length; i++) {
        mean[i] += impressions.get(part)[i] * parts.get(part).weight() / words;
      }
    }
    return Optional.of(new ReadEssay(essay, mean, words, portions.creditForRange()));
  }

  /** From the shortest, so that a batch needs little padding. */
  private List<Part> partsOf(String text, Portions portions) {
    Language language = Languages.of(corrector.info().language());
    var tenses = new HashMap<String, Tense>();
    var parts = new ArrayList<Part>();
    for (Passage passage : Prose.in(text, false).passages()) {
      if (!Languages.of(passage).equals(language)) {
        continue;
      }
      List<Window> windows =
          language.sentencesIn(passage.text()).stream()
              .flatMap(sentence -> Window.over(sentence, passage.text()).stream())
              .toList();
      List<String> texts =
          windows.stream().map(window -> window.read().of(passage.text())).toList();
      for (int i = 0; i < texts.size(); i++) {
        Tense around =
            corrector.info().architecture().tenses()
                ? Tense.around(
                    texts,
                    i,
                    sentence ->
                        tenses.computeIfAbsent(sentence, _ -> Tense.of(language.analyse(sentence))))
                : Tense.UNKNOWN;
        Pieces pieces =
            corrector.vocabulary().cut(texts.get(i), language.wordsIn(texts.get(i))).amid(around);
        int weight = portions.add(windows.get(i).core().of(passage.text()));
        if (weight > 0 && pieces.length() <= Corrector.MOST_PIECES) {
          parts.add(new Part(pieces, weight));
        }
      }
    }
    parts.sort(Comparator.comparingInt(part -> part.pieces().length()));
    return parts;
  }
}
