package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.construe.engine.CheckOptions;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Explanation;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Report;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.constructions.Phrasebook;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Passage;
import org.construe.inventory.text.Prose;
import org.construe.inventory.text.Span;

/** Stands in for the network: what it is to have found in a text of one sentence. */
final class Found {
  private static final Explanation SOME = new Explanation("Title", "Hint", "Reason", "", "");

  private final String text;
  private final Place place;
  private final List<Edit> edits = new ArrayList<>();
  private final List<Flag> flags = new ArrayList<>();

  private Found(String text) {
    this.text = text;
    Passage passage = Prose.in(text, false).passages().getFirst();
    var whole = new Span(0, passage.text().length());
    place = new Place(passage, new Window(whole, whole));
  }

  static Found in(String text) {
    return new Found(text);
  }

  /** Adds the edits that replace some words of the sentence as the network reads it. */
  Found change(String words, String replacement, double probability, String... alternatives) {
    return add(new Change(spanOf(words), replacement, probability, List.of(alternatives), false));
  }

  /** The same for a change that must stay one edit. */
  Found move(String words, String replacement, double probability) {
    return add(new Change(spanOf(words), replacement, probability, List.of(), true));
  }

  private Found add(Change change) {
    edits.addAll(editsFor(place.language(), place.sentence(), List.of(change)));
    return this;
  }

  Found flag(String word, double probability, String... guesses) {
    flags.add(new Flag(spanOf(word), probability, SOME).withGuesses(List.of(guesses)));
    return this;
  }

  Found misspelt(String word) {
    flags.add(new Flag(spanOf(word), 0.4, SOME, true, List.of()));
    return this;
  }

  Report report() {
    return report(CheckOptions.DEFAULT);
  }

  Report report(CheckOptions options) {
    var builder = new ReportBuilder(text, options);
    builder.addSentence(place.passage().whole());
    builder.add(
        place,
        new Findings(edits, flags, List.of(), Optional.empty(), null),
        options.sensitivity().barIn(Thresholds.DEFAULT));
    return builder.build(place.language().code(), Thresholds.DEFAULT);
  }

  static List<Amendment> amendmentsFor(Language language, String sentence, List<Change> changes) {
    return new Amender(language, language.analyse(sentence), new Calibration(Thresholds.DEFAULT))
        .amendmentsFor(changes);
  }

  static List<Edit> editsFor(Language language, String sentence, List<Change> changes) {
    return new EditMaker(language, Explainer.of(language), new Usages(Phrasebook.of(language)))
        .editsFor(
            language.analyse(sentence),
            amendmentsFor(language, sentence, changes),
            Thresholds.DEFAULT.normal().edit());
  }

  private Span spanOf(String words) {
    int start = place.sentence().indexOf(words);
    return new Span(start, start + words.length());
  }
}
