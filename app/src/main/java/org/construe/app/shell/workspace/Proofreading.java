package org.construe.app.shell.workspace;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.Proofreader;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.report.Report;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;

/** The window's one proofreader, which opens in the background while the window is in use. */
public final class Proofreading implements Proofreader {
  private final Function<Progress, Proofreader> opener;
  private final Executor ui;
  private final ReadWriteLock swapping = new ReentrantReadWriteLock();
  private final Consent consent = new Consent();
  private final CompletableFuture<Proofreader> opened = new CompletableFuture<>();
  private final AtomicReference<Readiness> latest = new AtomicReference<>(new Readiness.Loading());
  private final ReadOnlyObjectWrapper<Readiness> readiness =
      new ReadOnlyObjectWrapper<>(new Readiness.Loading());

  /** The latest try at opening a model. It ends when that model is in use, or has failed. */
  private volatile CompletableFuture<?> opening = CompletableFuture.completedFuture(null);

  public Proofreading(Function<Progress, Proofreader> opener, Executor ui) {
    this.opener = opener;
    this.ui = ui;
  }

  /** Starts opening the model. Call it again to retry, or to open one that was chosen since. */
  public void start() {
    consent.answer(false);
    consent.forget();
    announce(new Readiness.Loading());
    opening =
        CompletableFuture.runAsync(this::open, Thread.ofPlatform().name("model").daemon()::start);
  }

  /** Answers {@link Readiness.Asking}. A no holds until the language setting changes. */
  public void allowDownload(boolean yes) {
    consent.answer(yes);
  }

  void askAgain() {
    consent.forget();
  }

  public ReadOnlyObjectProperty<Readiness> readinessProperty() {
    return readiness.getReadOnlyProperty();
  }

  public boolean isReady() {
    return readiness.get() instanceof Readiness.Ready;
  }

  /**
   * Waits until the model that was last chosen is ready, and checks. Never call it on the UI
   * thread.
   */
  @Override
  public Report check(String text, CheckOptions options) {
    return use(proofreader -> proofreader.check(text, options));
  }

  /** As {@link #check}, for work that needs the network itself. */
  public <T> T withChecker(Function<Checker, T> work) {
    return use(proofreader -> work.apply(proofreader.checker().orElseThrow()));
  }

  private <T> T use(Function<Proofreader, T> work) {
    var _ = opening.join();
    var _ = opened.join();
    swapping.readLock().lock();
    try {
      return work.apply(opened.join());
    } finally {
      swapping.readLock().unlock();
    }
  }

  /** Puts a proofreader to use, once the checks of the one before it have ended. */
  private void replaceWith(Proofreader next) {
    next.checker().ifPresent(checker -> checker.askBeforeFetching(this::fetchIfAllowed));
    if (!opened.complete(next)) {
      Proofreader earlier = opened.join();
      swapping.writeLock().lock();
      try {
        opened.obtrudeValue(next);
      } finally {
        swapping.writeLock().unlock();
      }
      earlier.checker().filter(checker -> !checker.equals(next)).ifPresent(Checker::close);
    }
  }

  private synchronized void open() {
    try {
      replaceWith(opener.apply(this::progressed));
      announce(new Readiness.Ready());
    } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
      announce(new Readiness.Failed(Notices.messageOf(e)));
    }
  }

  private boolean fetchIfAllowed(Backbone backbone) {
    synchronized (consent) {
      boolean isAllowed = backbone.isPresent() || consent.isGivenFor(backbone, this::announce);
      try {
        if (isAllowed) {
          var _ = backbone.fetch(this::progressed);
        }
        announce(new Readiness.Ready());
        return isAllowed;
      } catch (ConstrueException e) {
        announce(new Readiness.Failed(Notices.messageOf(e)));
        return false;
      }
    }
  }

  private void progressed(String task, long done, long total) {
    announce(done < total ? new Readiness.Fetching(task, done, total) : new Readiness.Loading());
  }

  /** A download reports faster than a screen draws, so the screen takes only the latest state. */
  private void announce(Readiness state) {
    latest.set(state);
    ui.execute(() -> readiness.set(latest.get()));
  }
}
