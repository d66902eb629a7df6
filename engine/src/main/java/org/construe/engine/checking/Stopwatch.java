package org.construe.engine.checking;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** Adds up the time that all workers spend in each stage of a check. */
public final class Stopwatch {
  /** The stages, which do not overlap. */
  public enum Stage {
    TAGGING,
    ENCODING,
    DECODING,
    SPELLING,
    EXPLAINING
  }

  private final Map<Stage, LongAdder> nanos = new ConcurrentHashMap<>();

  /** The totals so far, in the order of the stages. */
  public Map<Stage, Duration> totals() {
    var totals = new EnumMap<Stage, Duration>(Stage.class);
    nanos.forEach((stage, sum) -> totals.put(stage, Duration.ofNanos(sum.sum())));
    return totals;
  }

  <T> T time(Stage stage, Supplier<T> work) {
    long start = System.nanoTime();
    T result = work.get();
    nanos.computeIfAbsent(stage, _ -> new LongAdder()).add(System.nanoTime() - start);
    return result;
  }
}
