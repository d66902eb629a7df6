package org.construe.engine.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.construe.engine.Guidance;
import org.construe.engine.checking.Witness;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.decoding.Pass;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.report.Report;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Passage;
import org.construe.inventory.text.Prose;
import org.construe.inventory.text.Span;

/** Gathers the passes of one check, whose sentences must come one after another. */
public final class Tracer {
  private final Function<Passage, Corrector> correctors;
  private final List<TracedPass> passes = new ArrayList<>();
  private final boolean occludes;
  private int sentences;

  /** For a text whose passages may differ in language. */
  public Tracer(Function<Passage, Corrector> correctors, String text, boolean occludes) {
    if (text.length() > Trace.MAX_CHARACTERS) {
      throw new ConstrueException(
          "A trace is of a few sentences: the text has %s characters, and the limit is %s"
              .formatted(text.length(), Trace.MAX_CHARACTERS));
    }
    this.correctors = correctors;
    this.occludes = occludes;
  }

  /** The witness of the next sentence, which is read from this span of a passage. */
  public Witness of(Passage passage, Span read) {
    int sentence = ++sentences;
    int before = passes.size();
    Corrector corrector = correctors.apply(passage);
    return (text, pass, best) -> {
      int round = passes.size() - before + 1;
      Script script = best == null ? Script.copying(pass.sentence()) : best.draft();
      var transcript =
          new Transcript(
              corrector.vocabulary(),
              pass,
              text,
              span -> round == 1 ? passage.original(span.shifted(read.start())) : null);
      TracedPass traced =
          transcript.of(
              script,
              sentence,
              round,
              best == null ? TracedPass.Output.UNFLAGGED : TracedPass.Output.DECODED);
      passes.add(attributed(traced, corrector, pass, script));
    };
  }

  public Trace traceOf(Report report) {
    return new Trace(report, passes);
  }

  /** Reads the report's text whole, and makes the decoder write the target. */
  public Trace forced(Report report, String target) {
    Passage passage = onlyPassageOf(report.text(), "sentence");
    Corrector corrector = correctors.apply(passage);
    Pieces wanted = cut(onlyPassageOf(target, "target").text(), corrector);
    try (Pass pass = corrector.read(cut(passage.text(), corrector), Guidance.ON)) {
      var transcript =
          new Transcript(corrector.vocabulary(), pass, passage.text(), passage::original);
      Script script = Script.between(pass.sentence(), wanted);
      TracedPass traced = transcript.of(script, 1, 1, TracedPass.Output.FORCED);
      return new Trace(report, List.of(attributed(traced, corrector, pass, script)));
    }
  }

  private TracedPass attributed(TracedPass traced, Corrector corrector, Pass pass, Script script) {
    return occludes ? traced.with(Occlusion.of(corrector, pass, script, traced)) : traced;
  }

  private static Pieces cut(String text, Corrector corrector) {
    Language language = Languages.of(corrector.info().language());
    Pieces pieces = corrector.vocabulary().cut(text, language.wordsIn(text));
    if (pieces.length() > Corrector.MOST_PIECES) {
      throw new ConstrueException(
          "A forced target and its sentence may have at most "
              + Corrector.MOST_PIECES
              + " pieces each");
    }
    return pieces;
  }

  private static Passage onlyPassageOf(String text, String name) {
    List<Passage> passages = Prose.in(text, false).passages();
    if (passages.size() != 1) {
      throw new ConstrueException("To force a target, the " + name + " must be one line of prose");
    }
    return passages.getFirst();
  }
}
