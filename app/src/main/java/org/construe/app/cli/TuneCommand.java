package org.construe.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.construe.app.library.PrivateFolder;
import org.construe.app.researcher.models.Models;
import org.construe.engine.ModelOptions;
import org.construe.engine.host.Folders;
import org.construe.inventory.ConstrueException;
import org.construe.training.corpus.Pair;
import org.construe.training.tuning.Dataset;
import org.construe.training.tuning.FineTuning;
import org.construe.training.tuning.ModelCard;
import org.construe.training.tuning.Plan;
import org.construe.training.tuning.Split;
import org.construe.training.tuning.TuningEvent;
import org.construe.training.tuning.Workshop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code construe tune}: the training panel, with no display. The panel runs it too. */
@Command(
    name = "tune",
    description = "Fine-tune a model on your own pairs, and score it before and after.")
final class TuneCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "Pairs as M2, TSV or CSV; or sentences, with --corrections.")
  private @Nullable Path file;

  @Option(
      names = "--corrections",
      paramLabel = "FILE",
      description = "The corrections of FILE, line for line.")
  private @Nullable Path corrections;

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      description = "What to call the model. Its folder is printed at the end.")
  private String name = "";

  @Option(names = "--epochs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int epochs = Plan.DEFAULT.epochs();

  @Option(
      names = "--rate",
      paramLabel = "RATE",
      description = "The highest learning rate (default: ${DEFAULT-VALUE}).")
  private double rate = Plan.DEFAULT.rate();

  @Option(
      names = "--held-out",
      paramLabel = "PERCENT",
      description = "How much to score on (default: ${DEFAULT-VALUE}).")
  private int heldOut = Plan.DEFAULT.heldOut();

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = Plan.DEFAULT.seed();

  @Option(names = "--resume", description = "Go on with the unfinished run of this name.")
  private boolean resume;

  /** For the window: events go to standard output, and the end of standard input stops the run. */
  @Option(names = "--supervised", hidden = true)
  private boolean supervised;

  @Mixin private final ModelFlags flags = new ModelFlags();

  private volatile boolean stopping;
  private String announced = "";

  @Override
  public List<String> unusedOptions() {
    return UnusedOptions.OF_A_CHECK;
  }

  @Override
  public Integer call() {
    ModelOptions options = flags.modelOptions();
    require((file == null) == resume, "Give either a file of pairs or --resume");
    require(options.models().size() <= 1, "Only one --model can be tuned at a time");
    if (resume) {
      refuse(
          "with --resume: a run goes on as it began",
          "--corrections",
          "--epochs",
          "--rate",
          "--held-out",
          "--seed",
          "--model",
          "--model-size");
    }
    Path folder = new Models(PrivateFolder.create(Folders.home())).folderOf(name);
    var workshop = new Workshop(folder);
    if (file != null) {
      prepare(workshop, file, options);
    }
    if (supervised) {
      Thread.ofPlatform().daemon().start(this::stopAtEndOfInput);
    }
    Optional<ModelCard> card = new FineTuning(workshop, options, this::show, () -> stopping).run();
    if (card.isPresent() && !supervised) {
      terminal().print(reportOn(card.get()) + "Saved in " + folder + "\n");
    }
    return RAN;
  }

  private void prepare(Workshop workshop, Path pairs, ModelOptions options) {
    Plan plan;
    try {
      plan = new Plan(seed, epochs, rate, heldOut);
    } catch (ConstrueException e) {
      throw wrongCall(String.valueOf(e.getMessage()));
    }
    Dataset data = Dataset.read(pairs, corrections);
    data.unread()
        .forEach(
            line -> terminal().complain("Line " + line.line() + " is left out: " + line.reason()));
    // Without a header, only the user can tell that the columns are the wrong way round.
    data.pairs().stream()
        .filter(Pair::hasError)
        .findFirst()
        .map(
            pair ->
                "The first pair teaches that “%s” should be “%s”"
                    .formatted(pair.source(), pair.target()))
        .ifPresent(terminal()::say);
    workshop.prepare(data, plan, options);
    Split split = plan.split(data);
    terminal()
        .say(
            "%s pairs to learn, %s held out, %s duplicates set aside. About %s min on a CPU."
                .formatted(
                    split.learned().size(),
                    split.heldOut().size(),
                    split.duplicates().size(),
                    plan.estimate(split, options.threads(), options.size()).toMinutes() + 1));
  }

  private void show(TuningEvent event) {
    if (supervised) {
      terminal().print(event.toLine() + "\n");
    } else if (event instanceof TuningEvent.Status(String task, long done, long total)) {
      if (total > 0) {
        terminal().progress().update(task, done, total);
      } else if (!task.equals(announced)) {
        announced = task;
        terminal().say(task + "…");
      }
    } else if (event instanceof TuningEvent.Score(int after, double score)) {
      terminal().say(String.format(Locale.ROOT, "Held-out F0.5 at epoch %d: %.1f", after, score));
    }
  }

  private void stopAtEndOfInput() {
    try {
      terminal().in().transferTo(OutputStream.nullOutputStream());
    } catch (IOException _) {
      // The window is gone, which ends the run just as its asking would.
    }
    stopping = true;
  }

  private static String reportOn(ModelCard card) {
    var report = new StringBuilder("%-42s %8s %8s\n".formatted("", "Before", "After"));
    for (ModelCard.Row row : card.comparison()) {
      report.append("%-42s %8s %8s\n".formatted(row.measure(), row.before(), row.after()));
    }
    card.warnings().forEach(warning -> report.append("Warning: ").append(warning).append('\n'));
    return report.toString();
  }
}
