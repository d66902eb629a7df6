package org.construe.app.researcher.inspector;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.construe.app.researcher.figures.Export;
import org.construe.app.researcher.figures.MapKind;
import org.construe.app.researcher.figures.TitledPass;
import org.construe.app.researcher.figures.View;
import org.construe.app.researcher.models.ModelFacts;
import org.construe.app.researcher.models.Models;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.shell.workspace.Workbench;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.ModelOptions;
import org.construe.engine.trace.Trace;
import org.construe.engine.trace.TracedPass;
import org.construe.inventory.text.Span;
import org.construe.training.scoring.Outcome;
import org.jspecify.annotations.Nullable;

/** The inspector without its window. One worker traces, and a newer request drops an older one. */
public final class Inspection {
  private static final Strings STRINGS = Strings.named("inspector");

  private record Request(String text, Comparison beside, boolean occludes, CheckOptions options) {}

  public final ObjectProperty<String> text = new SimpleObjectProperty<>("");
  public final ObjectProperty<Comparison> comparison = new SimpleObjectProperty<>(Comparison.NONE);
  public final ObjectProperty<View> view = new SimpleObjectProperty<>(View.DEFAULT);
  public final ObjectProperty<Integer> pass = new SimpleObjectProperty<>(0);

  private final ReadOnlyObjectWrapper<List<Side>> sides = new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyObjectWrapper<Optional<Outcome>> gold =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
  private final Workbench workbench;
  private final Models models;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("inspector").daemon().factory());
  private final AtomicLong latest = new AtomicLong();

  /** The second model of a comparison. Only the worker uses it. */
  private @Nullable Checker rival;

  public Inspection(Workbench workbench) {
    this.workbench = workbench;
    models = new Models(workbench.home());
    comparison.subscribe((_, _) -> trace());
    view.map(View::kind)
        .subscribe(
            (_, kind) -> {
              if (kind == MapKind.OCCLUSION && (busy.get() || lacksOcclusion())) {
                trace();
              }
            });
    workbench
        .proofreading()
        .readinessProperty()
        .subscribe(
            () -> {
              if (workbench.proofreading().isReady()) {
                trace();
              }
            });
  }

  public ReadOnlyObjectProperty<List<Side>> sidesProperty() {
    return sides.getReadOnlyProperty();
  }

  /** How the text fared against its corpus, if it is from one. */
  public ReadOnlyObjectProperty<Optional<Outcome>> goldProperty() {
    return gold.getReadOnlyProperty();
  }

  public ReadOnlyBooleanProperty busyProperty() {
    return busy.getReadOnlyProperty();
  }

  public List<String> modelNames() {
    return Comparison.modelNames(models);
  }

  /** Traces a text, and picks out a span of it. */
  public void inspect(String wanted, @Nullable Span focus) {
    gold.set(gold.get().filter(outcome -> outcome.source().equals(wanted)));
    text.set(wanted);
    view.set(view.get().withFocus(focus));
    pass.set(0);
    trace();
  }

  /** Traces a sentence of a corpus, as it was checked there. */
  public void inspect(Outcome outcome, Comparison beside) {
    sides.set(List.of());
    text.set("");
    comparison.set(beside);
    gold.set(Optional.of(outcome));
    inspect(outcome.source(), null);
  }

  /** Picks out an edit, in the first pass over its sentence. */
  public void focusOn(Span edit) {
    List<TracedPass> passes = sides.get().getFirst().trace().passes();
    IntStream.range(0, passes.size())
        .filter(i -> passes.get(i).source().stream().anyMatch(token -> token.isAt(edit)))
        .findFirst()
        .ifPresent(pass::set);
    view.set(view.get().withFocus(edit));
  }

  /** The chosen pass of each side that made it, or none while the chosen map is not there yet. */
  public List<TitledPass> runs() {
    if (sides.get().isEmpty() || (view.get().kind() == MapKind.OCCLUSION && lacksOcclusion())) {
      return List.of();
    }
    List<TracedPass> own = sides.get().getFirst().trace().passes();
    TracedPass chosen = own.get(Math.min(pass.get(), own.size() - 1));
    return sides.get().stream().flatMap(side -> side.runFor(chosen).stream()).toList();
  }

  public void export(Path file, Exporting wanted) {
    List<Side> all = sides.get();
    List<TitledPass> runs = runs();
    View chosen = view.get();
    workbench.runAndTell(
        () -> {
          Export.save(file, out -> wanted.write(all, runs, chosen, out));
          return STRINGS.get("exported", file);
        });
  }

  public void close() {
    latest.incrementAndGet();
    if (!worker.isShutdown()) {
      worker.execute(this::closeRival);
      worker.shutdown();
    }
  }

  private boolean lacksOcclusion() {
    return sides.get().stream()
        .anyMatch(side -> side.trace().passes().getFirst().attribution() == null);
  }

  private void trace() {
    long turn = latest.incrementAndGet();
    busy.set(!text.get().isBlank() && !worker.isShutdown());
    if (!busy.get()) {
      sides.set(List.of());
      return;
    }
    var request =
        new Request(
            text.get(),
            comparison.get(),
            view.get().kind() == MapKind.OCCLUSION,
            gold.get().isPresent() ? Corpus.optionsOf(workbench) : workbench.checkOptions());
    workbench.then(
        CompletableFuture.supplyAsync(
            () ->
                turn == latest.get()
                    ? workbench.proofreading().withChecker(own -> run(own, request))
                    : List.<Side>of(),
            worker),
        found -> show(turn, found),
        failure -> {
          workbench.notices().warn(failure);
          show(turn, List.of());
        });
  }

  private void show(long turn, List<Side> found) {
    if (turn == latest.get()) {
      sides.set(found);
      busy.set(false);
    }
  }

  private List<Side> run(Checker own, Request request) {
    Comparison beside = request.beside();
    Side first = side(beside.firstTitle(own.options()), own, null, request);
    String title = beside.secondTitle(own.options());
    Optional<ModelOptions> other = beside.rivalOf(own.options(), models);
    if (other.isPresent()) {
      return List.of(first, side(title, rival(other.get()), null, request));
    }
    if (beside.kind() == Comparison.Kind.NONE) {
      closeRival();
    }
    return beside.detail().isBlank()
        ? List.of(first)
        : List.of(first, side(title, own, beside.detail(), request));
  }

  private static Side side(
      String title, Checker checker, @Nullable String target, Request request) {
    Trace trace =
        checker.trace(request.text(), target, request.occludes(), request.options()).requirePass();
    return new Side(
        title, trace, ModelFacts.of(checker, request.options(), trace.report().language()));
  }

  private Checker rival(ModelOptions options) {
    if (rival == null || !rival.options().equals(options)) {
      closeRival();
      rival = Comparison.open(options);
    }
    return rival;
  }

  private void closeRival() {
    if (rival != null) {
      rival.close();
      rival = null;
    }
  }
}
