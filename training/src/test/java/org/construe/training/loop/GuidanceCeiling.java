package org.construe.training.loop;

import ai.djl.ndarray.NDManager;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.construe.engine.DeviceChoice;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.Forecast;
import org.construe.engine.network.MaskedCopies;
import org.construe.engine.network.Network;
import org.construe.engine.network.Predictor;
import org.construe.engine.network.Reading;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.Progress;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.language.Tense;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.training.corpus.Corpora;
import org.construe.training.corpus.Pair;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.construe.training.scoring.Evaluation;
import org.construe.training.scoring.Gold;
import org.construe.training.scoring.Scores;
import org.construe.training.scoring.SystemOutput;

/**
 * Scores bare networks, with no thresholds or speller, under no masked copies, predicted ones, and
 * those of the corrected side. The arguments are a file of pairs, and then the models' folders.
 */
final class GuidanceCeiling {
  private static final int COPIES = 2;
  private static final int BATCH = 2000;

  private enum Guidance {
    NONE,
    PREDICTED,
    TRUE
  }

  private record Case(Pair pair, Example example) {}

  private GuidanceCeiling() {}

  static void main(String[] arguments) {
    for (String folder : List.of(arguments).subList(1, arguments.length)) {
      score(new ModelFolder(Path.of(folder)), Path.of(arguments[0]));
    }
  }

  private static void score(ModelFolder model, Path file) {
    Language language = Languages.of(model.info().language());
    Inventory inventory = model.inventory().orElse(null);
    Path backbone = model.info().fetchBackbone(Progress.SILENT);
    List<Pair> pairs = Corpora.pairs(file, language);
    Gold gold = Gold.of(pairs, language);
    try (var vocabulary = new Vocabulary(backbone);
        Safetensors weights = Safetensors.open(model.weights());
        Parameters parameters =
            Parameters.toRun(Hardware.forChecking(DeviceChoice.AUTO), weights)) {
      var network = new Network(backbone, model.info().architecture(), inventory, parameters);
      var examples = new Examples(language, vocabulary, Recipe.MaskingMethod.ORACLE, true);
      var random = new SplittableRandom(1);
      var cases = new ArrayList<Case>();
      for (Pair pair : pairs) {
        examples
            .of(pair, Tense.UNKNOWN, Source.Take.PAIRS, inventory, random)
            .ifPresent(example -> cases.add(new Case(pair, example)));
      }
      for (Guidance guidance :
          inventory == null ? List.of(Guidance.NONE) : List.of(Guidance.values())) {
        Map<Pair, String> written = new HashMap<>();
        for (List<Case> batch :
            Batches.of(cases, each -> each.example().source().length(), BATCH)) {
          try (NDManager scope = parameters.scope().newSubManager()) {
            List<Script> scripts =
                correct(network, scope, batch.stream().map(Case::example).toList(), guidance);
            for (int i = 0; i < batch.size(); i++) {
              Pair pair = batch.get(i).pair();
              written.put(pair, textOf(scripts.get(i), pair.source(), vocabulary));
            }
          }
        }
        Scores scores =
            Evaluation.usual(
                    gold,
                    pairs.stream()
                        .map(pair -> outputOf(written.getOrDefault(pair, pair.source()), language))
                        .toList())
                .total();
        System.out.printf(
            "%s\t%s\tF0.5 %.1f (precision %.1f, recall %.1f)%n",
            model.path().getFileName(),
            guidance,
            scores.score(),
            scores.precision(),
            scores.recall());
      }
    }
  }

  /** What is copied is taken from the sentence, since pieces may have lost its spaces. */
  private static String textOf(Script script, String source, Vocabulary vocabulary) {
    var text = new StringBuilder(source);
    for (Script.Departure change : script.departures().reversed()) {
      var span = script.source().spanOf(change.from(), change.to());
      List<Step> written = script.steps().subList(change.firstStep(), change.closingStep());
      String words = vocabulary.spell(written.stream().mapToInt(Step::piece).toArray());
      boolean meetsFirstWord = span.end() == 0 && words.startsWith(" ");
      text.replace(span.start(), span.end(), meetsFirstWord ? words + " " : words);
    }
    return text.toString();
  }

  private static List<Script> correct(
      Network network, NDManager scope, List<Example> batch, Guidance guidance) {
    List<Pieces> sources = batch.stream().map(Example::source).toList();
    Reading reading = network.read(scope, sources);
    List<MaskedCopies> copies =
        switch (guidance) {
          case NONE -> List.of();
          case TRUE -> batch.stream().map(example -> example.trueCopies(COPIES)).toList();
          case PREDICTED -> {
            Predictor head = network.predictor().orElseThrow();
            List<Forecast> forecasts =
                Forecast.of(head.score(reading.middle(), sources), head.inventory(), sources);
            yield network.copiesOf(reading, sources, forecasts, COPIES, new SplittableRandom(1));
          }
        };
    return Lockstep.scriptsFor(network, network.remember(reading, copies), sources);
  }

  private static SystemOutput outputOf(String text, Language language) {
    return new SystemOutput(
        language.wordsIn(text).stream().map(word -> word.of(text)).toList(), Set.of());
  }
}
