package org.construe.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.construe.engine.Checker;
import org.construe.engine.Proofreader;
import org.construe.engine.Sensitivity;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.packs.Language;
import org.construe.training.scoring.Gold;
import org.construe.training.scoring.Scores;
import org.construe.training.scoring.Sweep;
import org.construe.training.scoring.Trial;
import org.construe.training.scoring.Untouched;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code construe fit}: chooses a model's thresholds from a development set. */
@Command(name = "fit", description = "Choose a model's thresholds from corrected sentences.")
final class FitCommand extends Subcommand {
  @Option(
      names = "--gold",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "M2 or CGED files, or JSON essays, that the model has not learned from.")
  private List<Path> goldFiles = new ArrayList<>();

  @Option(
      names = "--correct",
      paramLabel = "FILE",
      description = "Correct sentences. Shows the share that each threshold changes.")
  private @Nullable Path correctFile;

  @Option(names = "--limit", paramLabel = "N", description = "The first N sentences of each only.")
  private int limit = Integer.MAX_VALUE;

  @Option(
      names = "--write",
      description = "Keep the thresholds in the model.json of the first --model.")
  private boolean writes;

  @Mixin private final ModelFlags model = new ModelFlags();

  @Override
  public Integer call() {
    require(limit >= 1, "--limit must be at least 1");
    if (model.checkOptions().sensitivity() != Sensitivity.NORMAL) {
      throw wrongCall("fit chooses for every sensitivity, and takes no --sensitivity");
    }
    Language language = Trial.languageOf(model.checkOptions(), goldFiles.getFirst());
    ModelFolder folder = ModelFolder.chosenBy(model.modelOptions(), language.code()).getFirst();
    if (writes && !model.modelOptions().models().contains(folder.path())) {
      throw wrongCall("--write needs a --model, which must be for " + language.name());
    }
    Gold gold = Gold.read(goldFiles, null, language).first(limit);
    List<String> correct =
        correctFile == null
            ? List.of()
            : Untouched.sentencesIn(List.of(correctFile)).stream().limit(limit).toList();
    Sweep sweep;
    try (Checker checker = model.open(terminal().progress())) {
      Proofreader bold = checker.adjusted(Sweep::lowered);
      sweep = Sweep.of(new Trial(bold, model.checkOptions(), terminal().progress()), gold, correct);
    }
    Thresholds fitted = sweep.fit(folder.info().thresholds());
    show(sweep, fitted);
    if (writes) {
      folder.describe(folder.info().withThresholds(fitted));
    }
    return RAN;
  }

  private void show(Sweep sweep, Thresholds fitted) {
    terminal().print("Threshold  Precision  Recall   F0.5");
    terminal().print(correctFile == null ? "\n" : "  Changed\n");
    for (Sweep.Point point : sweep.points()) {
      Scores scores = point.scores();
      terminal()
          .printf(
              "%9.2f%11.1f%8.1f%7.1f",
              point.threshold(), scores.precision(), scores.recall(), scores.score());
      if (correctFile != null) {
        terminal().printf("%8.1f%%", point.alarms().percentChanged());
      }
      for (Sensitivity each : Sensitivity.values()) {
        if (each.barIn(fitted).edit() == point.threshold()) {
          terminal().printf("  %s", each.name().toLowerCase(Locale.ROOT));
        }
      }
      terminal().print("\n");
    }
  }
}
