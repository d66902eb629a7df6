package org.construe.engine.checking;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.construe.engine.ModelOptions;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.model.ModelFolder;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.inventory.language.Language;

/**
 * A {@link SentenceChecker} for each language, opened when its language is first met. Thread-safe.
 */
public final class Checkers implements AutoCloseable {
  /** A download that has failed is not tried again for each paragraph, or each file of a folder. */
  private static final Duration BETWEEN_DOWNLOADS = Duration.ofMinutes(1);

  private final ModelOptions options;
  private final Progress progress;
  private final Stopwatch stopwatch = new Stopwatch();
  private final Map<Language, SentenceChecker> opened = new ConcurrentHashMap<>();
  private final Cache<Language, String> failedDownloads =
      Caffeine.newBuilder().expireAfterWrite(BETWEEN_DOWNLOADS).build();
  private volatile Predicate<Backbone> mayFetch = _ -> true;

  /** A language's backbone is not on this computer, and was not fetched. */
  public static final class NoBackboneException extends ConstrueException {
    NoBackboneException(String reason) {
      super(reason);
    }
  }

  public Checkers(ModelOptions options, Progress progress) {
    this.options = options;
    this.progress = progress;
  }

  public void askBeforeFetching(Predicate<Backbone> question) {
    mayFetch = question;
  }

  /** Waits for the language's model to open, if it is not open yet. */
  public SentenceChecker of(Language language) {
    SentenceChecker known = opened.get(language);
    if (known != null) {
      return known;
    }
    Thread.ofPlatform().daemon().start(() -> SentenceChecker.warmUp(language));
    List<ModelFolder> models = ModelFolder.chosenBy(options, language.code());
    models.getFirst().info().publicBackbone().ifPresent(backbone -> fetch(backbone, language));
    synchronized (this) {
      return opened.computeIfAbsent(
          language,
          _ ->
              new SentenceChecker(
                  Corrector.open(models, options, progress), options.beam(), stopwatch));
    }
  }

  public Stopwatch stopwatch() {
    return stopwatch;
  }

  @Override
  public synchronized void close() {
    opened.values().forEach(checker -> checker.corrector().close());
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
