package org.construe.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.app.documents.Documents;
import org.construe.app.researcher.figures.Export;
import org.construe.app.researcher.figures.Figure;
import org.construe.app.researcher.figures.TitledPass;
import org.construe.app.researcher.figures.TraceCsv;
import org.construe.app.researcher.figures.TraceJson;
import org.construe.app.researcher.models.ModelFacts;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.ModelOptions;
import org.construe.engine.trace.Trace;
import org.construe.engine.trace.TracedPass;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.training.corpus.PairFile;
import org.construe.training.scoring.Gold;
import org.construe.training.scoring.Judgement;
import org.construe.training.scoring.Outcome;
import org.construe.training.scoring.Trial;
import org.construe.training.tuning.Dataset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code construe inspect}: the inspector, with no display. */
@Command(
    name = "inspect",
    description = "Trace the network's run on a sentence, or on each in a file.")
final class InspectCommand extends Subcommand {
  private record Subject(int number, String text, @Nullable String target) {}

  private enum Beside {
    CONSTRUCTIONS,
    TARGET
  }

  /** Traces a subject as one side of a picture. */
  private record Source(String title, Checker checker, boolean forces) {}

  @Parameters(arity = "0..1", paramLabel = "SENTENCE", description = "The text to trace.")
  private @Nullable String sentence;

  @Option(
      names = "--format",
      paramLabel = "json|csv|svg|pdf|png",
      description = "Default: by the ending of --out, or else json.")
  private @Nullable Export chosenFormat;

  @Option(names = "--target", paramLabel = "TEXT", description = "Make the decoder write this.")
  private @Nullable String target;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "A file; or, for pictures of a --file, a folder.")
  private @Nullable Path out;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Trace each sentence of M2, TSV or CSV, or each line of other text.")
  private @Nullable Path file;

  @Option(
      names = "--corrections",
      paramLabel = "FILE",
      description = "The corrections of a text --file, line for line.")
  private @Nullable Path corrections;

  @Option(
      names = "--only",
      paramLabel = "hit|false-alarm|miss",
      description = "Only the sentences that have one.")
  private Judgement.@Nullable Result only;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "Only those with this error type, such as R:DET or VERB.")
  private String type = "";

  @Option(names = "--forced", description = "Make the decoder write the file's own corrections.")
  private boolean forced;

  @Option(names = "--limit", paramLabel = "N", description = "Stop after so many sentences.")
  private int limit = Integer.MAX_VALUE;

  @Option(
      names = "--beside",
      paramLabel = "constructions|target",
      description =
          "Draw a second run and the difference: with constructions switched, or forced to the --target or the file's correction.")
  private @Nullable Beside beside;

  @Option(
      names = "--beside-model",
      paramLabel = "DIR",
      description = "The same, with another model.")
  private @Nullable Path besideModel;

  @Option(names = "--pass", paramLabel = "N", description = "The pass to draw (default: 1).")
  private int passNumber = 1;

  @Mixin private final FigureFlags figure = new FigureFlags();
  @Mixin private final ModelFlags model = new ModelFlags();

  @Override
  public Integer call() {
    Export format =
        chosenFormat != null
            ? chosenFormat
            : Optional.ofNullable(out).flatMap(Export::of).orElse(Export.JSON);
    refuseWrongCalls(format);
    model.preferGuidance(); // So --only chooses sentences by the run that is then traced.
    Function<Checker, Stream<Subject>> subjects = subjects();
    try (Checker checker = model.open(terminal().progress());
        Checker rival = openRival()) {
      Iterator<Subject> each = subjects.apply(checker).limit(limit).iterator();
      if (format.isPicture()) {
        List<Source> sources = sourcesOf(checker, rival);
        each.forEachRemaining(subject -> draw(subject, sources, format));
      } else {
        save(out, stream -> write(checker, each, format, stream));
      }
    }
    return RAN;
  }

  private void refuseWrongCalls(Export format) {
    require((sentence == null) != (file == null), "Give either a sentence or --file");
    require(
        file == null || target == null, "--target is for one sentence. With --file, use --forced");
    require(file != null || corrections == null, "--corrections needs --file");
    require(
        hasCorrections() || (only == null && type.isEmpty() && !forced),
        "--only, --type and --forced need a --file with corrections");
    require(
        out != null || (format != Export.PNG && format != Export.PDF),
        "A " + format + " needs --out");
    require(
        out != null || file == null || !format.isPicture(),
        "Pictures of a file need --out, a folder");
    require(limit >= 1 && passNumber >= 1, "--pass and --limit count from 1");
    require(beside == null || besideModel == null, "Give either --beside or --beside-model");
    require(
        format.isPicture() || (beside == null && besideModel == null),
        "A second run is for svg, pdf or png");
    require(
        beside != Beside.TARGET || target != null || hasCorrections(),
        "--beside target needs --target, or a --file with corrections");
    figure.refuseIfWrongFor(format);
  }

  private boolean hasCorrections() {
    return file != null && (corrections != null || PairFile.isNamedAsOne(file));
  }

  /** Reads the input now, so that a bad file is refused before the model is loaded. */
  private Function<Checker, Stream<Subject>> subjects() {
    if (file == null) {
      return _ -> Stream.of(new Subject(1, requireNonNull(sentence), target));
    }
    if (!hasCorrections()) {
      List<String> lines = Documents.read(file).text().lines().toList();
      return _ ->
          IntStream.range(0, lines.size())
              .mapToObj(i -> new Subject(i + 1, lines.get(i), null))
              .filter(line -> !line.text().isBlank());
    }

    Gold gold =
        Dataset.gold(
            file,
            corrections,
            Trial.languageOf(model.checkOptions()),
            line -> terminal().complain("Line " + line.line() + " is left out: " + line.reason()));
    return checker ->
        Outcome.inBatches(gold, new Trial(checker, model.checkOptions(), Progress.SILENT))
            .flatMap(List::stream)
            .peek(outcome -> terminal().progress().update("Tracing", outcome.number(), gold.size()))
            .filter(outcome -> outcome.has(only, type))
            .map(
                outcome ->
                    new Subject(
                        outcome.number(),
                        outcome.source(),
                        forced || beside == Beside.TARGET ? outcome.reference() : null));
  }

  /** A sentence of a file that cannot be traced is named and passed over. */
  private Optional<Trace> trace(Checker checker, Subject subject, boolean forces) {
    CheckOptions options = model.personalCheckOptions();
    try {
      Trace trace =
          checker.trace(
              subject.text(), forces ? subject.target() : null, figure.occludes(), options);
      return Optional.of(trace.requirePass());
    } catch (ConstrueException e) {
      if (file == null) {
        throw e;
      }
      terminal().complain("Sentence " + subject.number() + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private void write(
      Checker checker, Iterator<Subject> subjects, Export format, OutputStream stream)
      throws IOException {
    var facts = new HashMap<String, Map<String, String>>();
    TraceCsv table = format == Export.CSV ? new TraceCsv(stream) : null;
    while (subjects.hasNext()) {
      Subject subject = subjects.next();
      for (Trace trace : trace(checker, subject, true).stream().toList()) {
        if (table != null) {
          table.add(subject.number(), trace, figure::mapsOf);
        } else {
          Map<String, String> ofModel =
              facts.computeIfAbsent(
                  trace.report().language(),
                  language -> ModelFacts.of(checker, model.checkOptions(), language));
          TraceJson.write(trace, subject.number(), ofModel, stream);
        }
      }
    }
  }

  private @Nullable Checker openRival() {
    ModelOptions own = model.modelOptions();
    if (besideModel != null) {
      return Checker.open(own.withModels(List.of(besideModel)), terminal().progress());
    }
    return beside == Beside.CONSTRUCTIONS
        ? Checker.onDemand(own.withConstructions(!own.constructions()), terminal().progress())
        : null;
  }

  private List<Source> sourcesOf(Checker own, @Nullable Checker rival) {
    if (rival != null) {
      return List.of(new Source(titleOf(own), own, true), new Source(titleOf(rival), rival, true));
    }
    return beside == Beside.TARGET
        ? List.of(new Source("Decoded", own, false), new Source("Forced target", own, true))
        : List.of(new Source("", own, true));
  }

  private String titleOf(Checker checker) {
    ModelOptions options = checker.options();
    if (beside == Beside.CONSTRUCTIONS) {
      return options.constructions() ? "Constructions on" : "Constructions off";
    }
    return options.models().isEmpty()
        ? "Shipped model"
        : "Model “" + options.models().getFirst().getFileName() + "”";
  }

  /** A sentence of a file that has no such pass is passed over. */
  private void draw(Subject subject, List<Source> sources, Export format) {
    var runs = new ArrayList<TitledPass>();
    for (Source source : sources) {
      List<TracedPass> passes =
          trace(source.checker(), subject, source.forces()).map(Trace::passes).orElse(List.of());
      if (passes.size() < passNumber) {
        require(file != null, "There is no pass " + passNumber + ": the run made " + passes.size());
        return;
      }
      TracedPass pass = passes.get(passNumber - 1);
      runs.add(
          new TitledPass(
              source.title(), runs.isEmpty() ? pass : pass.markedLike(runs.getFirst().pass())));
    }
    Figure drawn = figure.draw(runs);
    Path picture =
        file == null || out == null
            ? out
            : out.resolve(
                String.format(Locale.ROOT, "%04d.%s", subject.number(), format.extension()));
    save(picture, stream -> format.paint(drawn, stream));
  }

  private void save(@Nullable Path path, Export.Content content) {
    if (path == null) {
      terminal().stream(content);
    } else {
      Export.save(path, content);
    }
  }
}
