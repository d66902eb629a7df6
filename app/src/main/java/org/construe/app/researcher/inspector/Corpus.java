package org.construe.app.researcher.inspector;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.construe.app.researcher.models.Models;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.shell.workspace.Workbench;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.ModelOptions;
import org.construe.inventory.AtomicFile;
import org.construe.inventory.Progress;
import org.construe.training.corpus.PairFile.Unread;
import org.construe.training.scoring.Evaluation;
import org.construe.training.scoring.Gold;
import org.construe.training.scoring.M2Output;
import org.construe.training.scoring.Margin;
import org.construe.training.scoring.Outcome;
import org.construe.training.scoring.OutputFile;
import org.construe.training.scoring.SystemOutput;
import org.construe.training.scoring.Trial;
import org.construe.training.tuning.Dataset;
import org.jspecify.annotations.Nullable;

/** A corpus that is scored in the background, for the model in use and perhaps for a second run. */
public final class Corpus {
  private static final Strings STRINGS = Strings.named("inspector");

  /** An open corpus, and the settings that all its runs are made with. */
  public record Opened(String name, Gold gold, CheckOptions options, ModelOptions model) {}

  /** The forms that a run's output can be saved in. */
  public enum Output {
    M2,
    LINES
  }

  public final CorpusRun own;
  public final CorpusRun other;

  private final Workbench workbench;
  private final ReadOnlyObjectWrapper<Optional<Opened>> opened =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyObjectWrapper<Comparison> comparison =
      new ReadOnlyObjectWrapper<>(Comparison.NONE);
  private final ReadOnlyObjectWrapper<Optional<Margin>> margin =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private long otherTurn;

  public Corpus(Workbench workbench) {
    this.workbench = workbench;
    own = new CorpusRun(workbench.ui());
    other = new CorpusRun(workbench.ui());
    own.outcomes().subscribe(this::measureIfDone);
    other.outcomes().subscribe(this::measureIfDone);
    workbench.proofreading().readinessProperty().subscribe(this::followModel);
  }

  /** The settings without the personal dictionary, as {@code evaluate} has them. */
  static CheckOptions optionsOf(Workbench workbench) {
    return workbench.checkOptions().withDictionary(Set.of()).withByLines(true);
  }

  public ReadOnlyObjectProperty<Optional<Opened>> openedProperty() {
    return opened.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<Comparison> comparisonProperty() {
    return comparison.getReadOnlyProperty();
  }

  /** The first run's score less the second's, once both have ended. */
  public ReadOnlyObjectProperty<Optional<Margin>> marginProperty() {
    return margin.getReadOnlyProperty();
  }

  public void open(Path file, @Nullable Path corrections) {
    CheckOptions options = optionsOf(workbench);
    score(String.valueOf(file.getFileName()), () -> read(file, corrections, options));
  }

  public void close() {
    own.clear();
    compareWith(Comparison.NONE);
    opened.set(Optional.empty());
  }

  public void compareWith(Comparison wanted) {
    long turn = other.clear();
    otherTurn = turn;
    comparison.set(wanted);
    Opened corpus = opened.get().orElse(null);
    if (corpus != null && wanted.kind() != Comparison.Kind.NONE) {
      workbench.then(
          workbench.inBackground(() -> runOther(turn, corpus, wanted)),
          _ -> {},
          failure -> {
            workbench.notices().warn(failure);
            other.deliver(turn, () -> compareWith(Comparison.NONE));
          });
    }
  }

  /** What shows the second run beside a sentence's trace. A file's output can only be forced. */
  public Comparison besideOf(Outcome outcome) {
    return comparison.get().kind() != Comparison.Kind.OUTPUT
        ? comparison.get()
        : other
            .beside(outcome)
            .map(theirs -> new Comparison(Comparison.Kind.TARGET, theirs.corrected()))
            .orElse(Comparison.NONE);
  }

  public boolean isDone(CorpusRun run) {
    return opened.get().filter(corpus -> corpus.gold().size() == run.outcomes().size()).isPresent();
  }

  /** Saves the output of a run that {@link #isDone is done}. */
  public void export(CorpusRun run, Output form, Path file) {
    Gold gold = opened.get().orElseThrow().gold();
    List<SystemOutput> output = run.outcomes().stream().map(Outcome::hypothesis).toList();
    workbench.runAndTell(
        () -> {
          String text =
              form == Output.M2
                  ? M2Output.textOf(gold, output)
                  : OutputFile.textOf(output.stream().map(SystemOutput::line).toList());
          AtomicFile.write(file, text);
          return STRINGS.get("exported", file);
        });
  }

  private void score(String name, Supplier<Gold> read) {
    close();
    long turn = own.clear();
    CheckOptions options = optionsOf(workbench);
    workbench.watch(
        workbench.inBackground(
            () -> {
              var corpus =
                  new Opened(
                      name,
                      read.get(),
                      options,
                      workbench.proofreading().withChecker(Checker::options));
              own.deliver(turn, () -> opened.set(Optional.of(corpus)));
              var trial = new Trial(workbench.proofreading(), options, Progress.SILENT);
              own.fill(turn, STRINGS.get("side.own"), Outcome.inBatches(corpus.gold(), trial));
              return corpus;
            }));
  }

  private Gold read(Path file, @Nullable Path corrections, CheckOptions options) {
    var unread = new ArrayList<Unread>();
    Gold gold = Dataset.gold(file, corrections, Trial.languageOf(options), unread::add);
    if (!unread.isEmpty()) {
      String warning =
          STRINGS.get(
              "corpus.unread", unread.size(), unread.getFirst().line(), unread.getFirst().reason());
      workbench.ui().execute(() -> workbench.notices().warn(warning));
    }
    return gold;
  }

  /** Scores under the name of the model in use must be that model's, and no mixture of two. */
  private void followModel() {
    if (workbench.proofreading().isReady() && opened.get().isPresent()) {
      workbench.then(
          workbench.inBackground(() -> workbench.proofreading().withChecker(Checker::options)),
          now ->
              opened
                  .get()
                  .filter(corpus -> !corpus.model().equals(now))
                  .ifPresent(corpus -> score(corpus.name(), corpus::gold)));
    }
  }

  private Comparison runOther(long turn, Opened corpus, Comparison wanted) {
    ModelOptions first = wanted.asChecked(corpus.model(), Trial.languageOf(corpus.options()));
    String title = wanted.secondTitle(first);
    Optional<ModelOptions> rival = wanted.rivalOf(first, new Models(workbench.home()));
    if (rival.isEmpty()) {
      List<SystemOutput> output = SystemOutput.read(Path.of(wanted.detail()), corpus.gold());
      other.fill(turn, title, Stream.of(Outcome.of(corpus.gold(), output)));
    } else {
      try (Checker checker = Comparison.open(rival.get())) {
        var trial = new Trial(checker, corpus.options(), Progress.SILENT);
        other.fill(turn, title, Outcome.inBatches(corpus.gold(), trial));
      }
    }
    return wanted;
  }

  private void measureIfDone() {
    margin.set(Optional.empty());
    if (isDone(own) && isDone(other)) {
      long turn = otherTurn;
      Evaluation ours = own.evaluation();
      Evaluation theirs = other.evaluation();
      workbench.then(
          workbench.inBackground(() -> Margin.between(ours, theirs)),
          found -> other.deliver(turn, () -> margin.set(Optional.of(found))));
    }
  }
}
