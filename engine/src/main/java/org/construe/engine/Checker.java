package org.construe.engine;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.checking.Stopwatch;
import org.construe.engine.checking.TextChecker;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.report.Report;
import org.construe.engine.report.Thresholds;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.trace.Trace;
import org.construe.engine.trace.Tracer;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Passage;
import org.jspecify.annotations.Nullable;

/**
 * Text in, {@link Report} out. One checker serves any number of threads, and the same text gets the
 * same report whatever is checked beside it. Opening one takes seconds, so keep it. Each paragraph
 * goes to the model of its language, which opens when that language is first met.
 */
public final class Checker implements Proofreader, AutoCloseable {
  /** The longest text that is accepted. */
  public static final int MAX_CHARACTERS = 10_000_000;

  private static final String AUTO = CheckOptions.DEFAULT.language();

  private final ModelOptions options;
  private final Language usual;
  private final TextChecker texts;

  private Checker(ModelOptions options, Progress progress) {
    this.options = options;
    options.size().memoryWarning().ifPresent(warning -> progress.update(warning, 1, 1));
    usual = ModelFolder.languageOf(options);
    texts = new TextChecker(usual, options, progress);
  }

  /**
   * Opens the shipped English model, and fetches its backbone if that is not on this computer yet.
   */
  public static Checker open() {
    return open(ModelOptions.DEFAULT, Progress.SILENT);
  }

  /**
   * Opens the chosen models. {@code progress} hears of the backbone's download, if there is one.
   */
  public static Checker open(ModelOptions options, Progress progress) {
    var checker = new Checker(options, progress);
    checker.texts.correctorOf(checker.usual);
    return checker;
  }

  /** As {@link #open}, but no model opens, and no backbone is fetched, until a text needs it. */
  public static Checker onDemand(ModelOptions options, Progress progress) {
    return new Checker(options, progress);
  }

  /**
   * From now on a backbone is downloaded only if {@code question} says so. It is asked on the
   * thread that checks. Paragraphs that are left without a model are reported as skipped.
   */
  public void askBeforeFetching(Predicate<Backbone> question) {
    texts.askBeforeFetching(question);
  }

  public Report check(String text) {
    return check(text, CheckOptions.DEFAULT);
  }

  @Override
  public Report check(String text, CheckOptions wanted) {
    return adjusted(UnaryOperator.identity()).check(text, wanted);
  }

  /** This checker, with what {@code adjust} makes of each model's thresholds. */
  public Proofreader adjusted(UnaryOperator<Thresholds> adjust) {
    return (text, wanted) -> {
      refuseIfImpossible(text, wanted);
      return texts.check(text, wanted, adjust);
    };
  }

  /**
   * Checks a few sentences afresh, and keeps all that the network computed for them. Constructions
   * guide it unless they are off, so a borderline mark may differ from a check's.
   */
  public Trace trace(String text, CheckOptions wanted) {
    return trace(text, null, false, wanted);
  }

  /**
   * A trace with more asked of it.
   *
   * @param target what the decoder is made to write, if anything. The report is still its own.
   * @param occludes whether to attribute the edits, which takes a run of the network for each word
   */
  public Trace trace(String text, @Nullable String target, boolean occludes, CheckOptions wanted) {
    var tracer = new Tracer(this::correctorOf, text, occludes);
    refuseIfImpossible(text, wanted);
    if (target == null) {
      return tracer.traceOf(texts.checkBefore(tracer::of, text, wanted));
    }
    Report report = check(text, wanted);
    return texts.run(() -> tracer.forced(report, target));
  }

  @Override
  public Optional<Checker> checker() {
    return Optional.of(this);
  }

  /** What this checker was opened with. */
  public ModelOptions options() {
    return options;
  }

  /** Where the time has gone so far. */
  public Stopwatch stopwatch() {
    return texts.stopwatch();
  }

  /** What is in use, under headings fit for a user. */
  public Map<String, String> describe() {
    return describe(usual.code());
  }

  /** What is in use for a language, whose model this opens. */
  public Map<String, String> describe(String language) {
    Corrector corrector = texts.correctorOf(Languages.of(language));
    List<Path> models =
        ModelFolder.chosenBy(options, language).stream()
            .filter(model -> !model.isShipped())
            .map(ModelFolder::path)
            .toList();
    Hardware hardware = corrector.hardware();
    var facts = new LinkedHashMap<String, String>();
    facts.put(
        "Device", (hardware.device().isGpu() ? "cuda" : "cpu") + " (" + hardware.reason() + ")");
    facts.put("Precision", hardware.precision().toString());
    facts.put("Threads", String.valueOf(options.threads()));
    facts.put(
        "Model",
        models.isEmpty()
            ? "shipped (" + ModelFolder.shipped(language, options.size()).shippedName() + ")"
            : models.stream().map(Path::toString).collect(Collectors.joining(", ")));
    facts.put("Backbone", corrector.info().backbone());
    facts.put(
        "Constructions",
        corrector
            .inventory()
            .map(inventory -> String.valueOf(inventory.constructions().size()))
            .orElse("off"));
    return facts;
  }

  /** Waits for the sentences that are being checked, and frees the network. */
  @Override
  public void close() {
    texts.close();
  }

  private static void refuseIfImpossible(String text, CheckOptions wanted) {
    if (text.length() > MAX_CHARACTERS) {
      throw new ConstrueException(
          String.format(
              Locale.ROOT,
              "The text has %,d characters, and the limit is %,d",
              text.length(),
              MAX_CHARACTERS));
    }
    if (!wanted.language().equals(AUTO)
        && Languages.ALL.stream().map(Language::code).noneMatch(wanted.language()::equals)) {
      throw new ConstrueException(
          "Construe has no model for the language '" + wanted.language() + "'");
    }
  }

  private Corrector correctorOf(Passage passage) {
    return texts.correctorOf(Languages.of(passage));
  }
}
