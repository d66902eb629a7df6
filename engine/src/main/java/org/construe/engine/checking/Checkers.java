package org.construe.engine.checking;

import ai.djl.engine.EngineException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.construe.engine.ModelOptions;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.model.ModelFolder;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;

/**
 * A {@link SentenceChecker} for each language, opened when its language is first met. Thread-safe.
 */
final class Checkers implements AutoCloseable {
  /** A download that has failed is not tried again for each paragraph, or each file of a folder. */
  private static final Duration BETWEEN_DOWNLOADS = Duration.ofMinutes(1);

  private final ModelOptions options;
  private final Progress progress;
  private final Stopwatch stopwatch = new Stopwatch();
  private final Set<Language> warmed = ConcurrentHashMap.newKeySet();
  private final Map<Language, SentenceChecker> opened = new ConcurrentHashMap<>();

  /** Also those that have been replaced, which other threads may still be using. */
  private final List<Corrector> correctors = new ArrayList<>();

  private final Cache<Language, String> failedDownloads =
      Caffeine.newBuilder().expireAfterWrite(BETWEEN_DOWNLOADS).build();
  private volatile Predicate<Backbone> mayFetch = _ -> true;

  /** A language's backbone is not on this computer, and was not fetched. */
  static final class NoBackboneException extends ConstrueException {
    NoBackboneException(String reason) {
      super(reason);
    }
  }

  Checkers(ModelOptions options, Progress progress) {
    this.options = options;
    this.progress = progress;
  }

  void askBeforeFetching(Predicate<Backbone> question) {
    mayFetch = question;
  }

  /** Waits for the language's model to open, if it is not open yet. */
  SentenceChecker of(Language language) {
    SentenceChecker known = opened.get(language);
    if (known != null) {
      return known;
    }
    if (warmed.add(language)) {
      Thread.ofPlatform().daemon().start(() -> SentenceChecker.warmUp(language));
    }
    List<ModelFolder> models = ModelFolder.chosenBy(options, language.code());
    for (ModelFolder model : models) {
      model.info().publicBackbone().ifPresent(backbone -> fetch(backbone, language));
    }
    synchronized (this) {
      return opened.computeIfAbsent(
          language, _ -> checkerWith(Corrector.open(models, options, progress)));
    }
  }

  /**
   * Whether a checker's failure was its GPU's. If so, {@link #of} gives one on the CPU from now on.
   */
  synchronized boolean recoverFrom(Throwable failure, SentenceChecker failed) {
    Corrector corrector = failed.corrector();
    if (!(failure instanceof EngineException cause) || !corrector.hardware().device().isGpu()) {
      return false;
    }
    if (opened.containsValue(failed)) {
      String language = corrector.info().language();
      Corrector onCpu =
          Corrector.afterGpu(cause, ModelFolder.chosenBy(options, language), options, progress);
      opened.put(Languages.of(language), checkerWith(onCpu));
    }
    return true;
  }

  Stopwatch stopwatch() {
    return stopwatch;
  }

  @Override
  public synchronized void close() {
    correctors.forEach(Corrector::close);
  }

  private SentenceChecker checkerWith(Corrector corrector) {
    correctors.add(corrector);
    return new SentenceChecker(corrector, options.beam(), stopwatch);
  }

  private void fetch(Backbone backbone, Language language) {
    String failure = failedDownloads.getIfPresent(language);
    if (failure != null && !backbone.isPresent()) {
      throw new NoBackboneException(failure);
    }
    if (!backbone.isPresent() && !mayFetch.test(backbone)) {
      throw new NoBackboneException(language.name() + " needs a download, which was declined");
    }
    try {
      var _ = backbone.fetch(progress);
    } catch (ConstrueException e) {
      failedDownloads.put(language, String.valueOf(e.getMessage()));
      throw new NoBackboneException(String.valueOf(e.getMessage()));
    }
  }
}
