package org.construe.training.loop;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.construe.inventory.ConstrueException;

/** Results that are made once: by a helper, if one gets there first, or by whoever asks. */
final class Ahead<K, V> {
  private final Map<K, FutureTask<V>> tasks = new ConcurrentHashMap<>();
  private final Executor helpers;
  private final Function<K, V> maker;

  Ahead(Executor helpers, Function<K, V> maker) {
    this.helpers = helpers;
    this.maker = maker;
  }

  /** Tells the helpers that this will be asked for. */
  void expect(K key) {
    if (!tasks.containsKey(key)) {
      helpers.execute(taskFor(key));
    }
  }

  V get(K key) {
    FutureTask<V> task = taskFor(key);
    task.run();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ConstrueException("Training was interrupted", e);
    }
  }

  /** The same for a result that is needed only once. */
  V take(K key) {
    V result = get(key);
    tasks.remove(key);
    return result;
  }

  private FutureTask<V> taskFor(K key) {
    return tasks.computeIfAbsent(key, _ -> new FutureTask<>(() -> maker.apply(key)));
  }
}
