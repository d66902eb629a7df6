package org.construe.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.construe.engine.Checker;
import org.construe.inventory.language.Language;
import org.construe.training.scoring.Evaluation;
import org.construe.training.scoring.FalseAlarms;
import org.construe.training.scoring.Gleu;
import org.construe.training.scoring.Gold;
import org.construe.training.scoring.Hypothesis;
import org.construe.training.scoring.TagAccuracy;
import org.construe.training.scoring.Trial;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code construe evaluate}: scores a system's output, or the model. */
@Command(name = "evaluate", description = "Scores the model, or any system's tokenised output.")
final class EvaluateCommand extends Subcommand {
  private enum Metric {
    ERRANT,
    M2,
    GLEU,
    DETECTION,
    CHAR,
    UNCHANGED,
    TAGS
  }

  private enum Format {
    TEXT,
    JSON
  }

  @Option(
      names = "--metric",
      required = true,
      paramLabel = "errant|m2|gleu|detection|char|unchanged|tags",
      description = "What to measure.")
  private Metric metric = Metric.ERRANT;

  @Option(
      names = "--gold",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "M2 or CGED files, JSON essays, or references for --source. For unchanged: correct sentences."
              + " For tags: a CoNLL-U treebank.")
  private List<Path> goldFiles = new ArrayList<>();

  @Option(
      names = "--source",
      paramLabel = "FILE",
      description = "The tokenised sentences that the references correct.")
  private @Nullable Path source;

  @Option(
      names = "--hypothesis",
      paramLabel = "FILE",
      description = "A tokenised line for each gold sentence (default: run the model).")
  private @Nullable Path hypothesis;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Runs the model on the first N sentences only.")
  private int limit = Integer.MAX_VALUE;

  @Option(names = "--format", paramLabel = "text|json", description = "(default: text)")
  private Format format = Format.TEXT;

  @Mixin private final ModelFlags model = new ModelFlags();

  @Override
  public Integer call() {
    if (limit < 1) {
      throw wrongCall("--limit must be at least 1");
    }
    if (hypothesis != null && limit != Integer.MAX_VALUE) {
      throw wrongCall("--limit is for running the model, and cannot go with --hypothesis");
    }
    var sheet = new ScoreSheet(metric.name().toLowerCase(Locale.ROOT));
    switch (metric) {
      case ERRANT -> sheet.add(scored(Evaluation::errant));
      case M2 -> sheet.add(scored(Evaluation::maxMatch));
      case DETECTION -> sheet.add(scored(Evaluation::detection));
      case CHAR -> sheet.add(scored(Evaluation::characters));
      case GLEU -> sheet.addGleu(scored(Gleu::of));
      case UNCHANGED -> sheet.add(falseAlarms());
      case TAGS -> sheet.add(tagAccuracy());
    }
    terminal().out().print(format == Format.JSON ? sheet.json() : sheet.text());
    return RAN;
  }

  private <T> T scored(BiFunction<Gold, List<Hypothesis>, T> scorer) {
    Gold gold = Gold.read(goldFiles, source, language()).first(limit);
    return scorer.apply(
        gold,
        hypothesis != null
            ? Hypothesis.read(hypothesis, gold)
            : withModel(trial -> trial.correct(gold)));
  }

  private FalseAlarms falseAlarms() {
    if (source != null) {
      throw wrongCall("--metric unchanged takes no --source: the gold sentences are the source");
    }
    List<String> sentences = FalseAlarms.sentencesIn(goldFiles).stream().limit(limit).toList();
    return hypothesis != null
        ? FalseAlarms.of(sentences, hypothesis)
        : withModel(trial -> FalseAlarms.of(sentences, trial));
  }

  private TagAccuracy tagAccuracy() {
    if (goldFiles.size() > 1
        || source != null
        || hypothesis != null
        || limit != Integer.MAX_VALUE) {
      throw wrongCall("--metric tags takes one treebank, and no --source, --hypothesis or --limit");
    }
    return TagAccuracy.on(goldFiles.getFirst(), language());
  }

  private <T> T withModel(Function<Trial, T> run) {
    try (Checker checker = model.open(terminal().progress())) {
      return run.apply(new Trial(checker, model.checkOptions(), terminal().progress()));
    }
  }

  private Language language() {
    return Trial.languageOf(model.checkOptions(), goldFiles.getFirst());
  }
}
