package org.construe.engine.checking;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.engine.Sensitivity;
import org.construe.engine.checking.Stopwatch.Stage;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.decoding.Hypothesis;
import org.construe.engine.decoding.Pass;
import org.construe.engine.decoding.Search;
import org.construe.engine.explain.Explainer;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.report.Edit;
import org.construe.inventory.constructions.Phrasebook;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Tense;
import org.construe.inventory.language.Variant;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Skipped;
import org.construe.inventory.text.Span;

/**
 * Checks one sentence: detect, decode, perhaps look again, then cut, type, reread and explain the
 * edits. Thread-safe.
 */
final class SentenceChecker {
  private static final int TAGGED_SENTENCES = 2_000;

  private final Corrector corrector;

  /** A sentence's tags serve its neighbours too, again at each check while a text is typed. */
  private final Cache<String, Sentence> tagged =
      Caffeine.newBuilder().maximumSize(TAGGED_SENTENCES).build();

  private final int beam;
  private final Language language;
  private final Grammar grammar;
  private final Speller speller;
  private final Explainer explainer;
  private final Usages usages;
  private final EditMaker maker;
  private final Stopwatch stopwatch;

  SentenceChecker(Corrector corrector, int beam, Stopwatch stopwatch) {
    this.stopwatch = stopwatch;
    this.corrector = corrector;
    this.beam = beam;
    language = Languages.of(corrector.info().language());
    grammar = language.grammar();
    speller = language.speller();
    explainer = Explainer.of(language);
    usages = new Usages(Phrasebook.of(language));
    maker = new EditMaker(language, explainer, usages);
  }

  /** Loads a language's tagger and dictionaries, which can be done while the network loads. */
  static void warmUp(Language language) {
    Sentence sample = language.analyse(language.trialSentence());
    language.speller().accepts(sample.text(), Variant.ANY);
  }

  Corrector corrector() {
    return corrector;
  }

  /** The tense of a sentence's neighbours in its passage, for a model that is told it. */
  Tense tenseAround(List<String> passage, int sentence) {
    return corrector.info().architecture().tenses()
        ? Tense.around(passage, sentence, text -> Tense.of(tag(text)))
        : Tense.UNKNOWN;
  }

  private Sentence tag(String text) {
    return tagged.get(text, _ -> stopwatch.time(Stage.TAGGING, () -> language.analyse(text)));
  }

  /** A request with its words and pieces. */
  private record Cut(Request request, List<Span> words, Pieces pieces) {}

  /** The findings of each sentence, which are encoded together. */
  List<Findings> check(List<Request> requests, Witness witness) {
    List<Cut> cuts = requests.stream().map(this::cut).toList();
    List<Optional<Findings>> refusals = cuts.stream().map(this::refusalOf).toList();
    List<Cut> readable =
        IntStream.range(0, cuts.size())
            .filter(i -> refusals.get(i).isEmpty())
            .mapToObj(cuts::get)
            .toList();
    List<Pieces> pieces = readable.stream().map(Cut::pieces).toList();
    List<Pass> passes =
        stopwatch.time(Stage.ENCODING, () -> corrector.readAll(pieces, witness.guidance()));
    try {
      Iterator<Findings> found = findingsIn(readable, passes, witness).iterator();
      return refusals.stream().map(refusal -> refusal.orElseGet(found::next)).toList();
    } finally {
      passes.forEach(Pass::close);
    }
  }

  private Cut cut(Request request) {
    List<Span> words = language.wordsIn(request.sentence());
    return new Cut(
        request,
        words,
        corrector.vocabulary().cut(request.sentence(), words).amid(request.around()));
  }

  private Optional<Findings> refusalOf(Cut cut) {
    String text = cut.request().sentence();
    // The dictionary is far quicker than the detector, and spares it nearly every sentence.
    if (Restraint.isForeign(speller, text, 2, 0.25) && language.readsAsAnother(text)) {
      return Optional.of(Findings.refused(Skipped.Cause.UNKNOWN_LANGUAGE));
    }
    return cut.pieces().length() > Corrector.MOST_PIECES
        ? Optional.of(Findings.refused(Skipped.Cause.UNUSUAL_CHARACTERS))
        : Optional.empty();
  }

  private List<Findings> findingsIn(List<Cut> cuts, List<Pass> passes, Witness witness) {
    List<FirstReading> drafts =
        IntStream.range(0, cuts.size())
            .mapToObj(i -> draftOf(cuts.get(i), passes.get(i), witness))
            .toList();
    return stopwatch
        .time(Stage.ENCODING, () -> new Rereader(corrector, language).weigh(drafts))
        .stream()
        .map(this::findingsOf)
        .toList();
  }

  private FirstReading draftOf(Cut cut, Pass pass, Witness witness) {
    Request request = cut.request();
    String text = request.sentence();
    List<Span> words = cut.words();
    var respelling =
        new Respelling(speller, request, new PassJudge(pass, corrector.vocabulary()), words);
    List<Change> changes =
        SureSlips.addedTo(changesTo(request, pass, witness), text, words, grammar);
    return new FirstReading(
        request, words, pass, respelling, amendmentsFor(changes, tag(text), respelling, request));
  }

  private Findings findingsOf(FirstReading draft) {
    Request request = draft.request();
    List<Amendment> amendments = draft.amendments();
    Sentence sentence = tag(request.sentence());
    List<Edit> edits =
        stopwatch
            .time(
                Stage.EXPLAINING,
                () -> maker.editsFor(sentence, amendments, request.leastConfidence()))
            .stream()
            .map(edit -> draft.respelling().hedged(edit, explainer))
            .toList();
    return new Findings(
        edits.stream().distinct().sorted(Comparator.comparing(Edit::span)).toList(),
        new Flagging(request, draft.words(), draft.pass(), corrector.vocabulary(), explainer)
            .flags(draft.respelling(), amendments),
        usages.matchedIn(sentence, draft.pass()::suspicionOf),
        draft.pass().level(),
        null);
  }

  /**
   * The decoder's guesses at misspelt words give way to the best of theirs and the dictionary's.
   */
  private List<Amendment> amendmentsFor(
      List<Change> changes, Sentence sentence, Respelling respelling, Request request) {
    var amender = new Amender(language, sentence, new Calibration(request.thresholds()));
    var amendments =
        new ArrayList<>(stopwatch.time(Stage.EXPLAINING, () -> amender.amendmentsFor(changes)));
    List<Amendment> guesses =
        amendments.stream()
            .filter(respelling::isGuess)
            .filter(each -> !grammar.mendsIn(sentence.text()).containsKey(each.span()))
            .toList();
    amendments.removeAll(guesses);
    List<Span> settled =
        amendments.stream()
            .filter(each -> settlesSpelling(each, request))
            .map(Amendment::span)
            .toList();
    List<Change> respellings =
        stopwatch.time(Stage.SPELLING, () -> respelling.besides(settled, guesses));
    amendments.addAll(stopwatch.time(Stage.EXPLAINING, () -> amender.amendmentsFor(respellings)));
    return amendments;
  }

  private List<Change> changesTo(Request request, Pass pass, Witness witness) {
    List<Change> first = decode(request.sentence(), pass, request, witness);
    return request.sensitivity() == Sensitivity.THOROUGH
        ? SecondLook.at(request.sentence(), first, again -> decode(again, request, witness))
        : first;
  }

  private List<Change> decode(String text, Request first, Witness witness) {
    Pieces pieces = corrector.vocabulary().cut(text, language.wordsIn(text)).amid(first.around());
    if (pieces.length() > Corrector.MOST_PIECES) {
      return List.of();
    }
    try (Pass pass =
        stopwatch.time(Stage.ENCODING, () -> corrector.read(pieces, witness.guidance()))) {
      return decode(text, pass, first, witness);
    }
  }

  private List<Change> decode(String text, Pass pass, Request request, Witness witness) {
    double least = request.leastConfidence();
    Hypothesis best =
        pass.isWorthDecoding(least)
            ? stopwatch.time(Stage.DECODING, () -> Search.best(pass, beam, least))
            : null;
    witness.saw(text, pass, best);
    if (best == null) {
      return List.of();
    }
    var landings = new Landings(text, grammar, new GapJudge(corrector, language, request.around()));
    List<Change> changes = Changes.in(best, text, corrector.vocabulary());
    return stopwatch.time(Stage.ENCODING, () -> landings.completing(changes));
  }

  /** Whether the decoder has mended its words so well that the dictionary need not be asked. */
  private boolean settlesSpelling(Amendment edit, Request request) {
    return edit.confidence() >= Math.max(SecondLook.TRUSTED, request.leastConfidence())
        && Scraps.unknownIn(edit.replacement(), speller, request.variant()).findAny().isEmpty();
  }
}
