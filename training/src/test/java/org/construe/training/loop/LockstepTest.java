package org.construe.training.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.construe.engine.DeviceChoice;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.network.Memory;
import org.construe.engine.network.Network;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.engine.pieces.Step;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.Progress;
import org.construe.training.corpus.Pair;
import org.construe.training.recipe.Recipe;
import org.junit.jupiter.api.Test;

class LockstepTest {
  private static final String LONGEST =
      "The ferry leaves the harbour at seven every morning in summer.";
  private static final List<Pair> PAIRS =
      List.of(
          new Pair("My uncle have two dog.", "My uncle has two dogs."),
          new Pair(LONGEST, LONGEST),
          new Pair("We are waiting the bus.", "We are waiting for the bus."));

  @Test
  void eachSentenceGetsAllItsChangesThoughTheLongestIsDoneFirst() {
    ModelFolder model = Recipe.modelCalled("shipped-large", "en");
    Path backbone = model.info().fetchBackbone(Progress.SILENT);
    try (Safetensors saved = Safetensors.open(model.weights());
        Parameters parameters = Parameters.toRun(Hardware.forChecking(DeviceChoice.CPU), saved);
        var vocabulary = new Vocabulary(backbone)) {
      var network = new Network(backbone, model.info().architecture(), null, parameters);
      List<Pieces> sources =
          PAIRS.stream().map(pair -> vocabulary.cut(pair.source(), List.of())).toList();
      Memory memory = network.remember(network.read(parameters.scope(), sources), List.of());

      assertThat(Lockstep.scriptsFor(network, memory, sources))
          .map(Script::steps)
          .map(steps -> steps.subList(0, steps.size() - 1).stream().mapToInt(Step::piece).toArray())
          .map(pieces -> vocabulary.spell(pieces).strip())
          .containsExactlyElementsOf(PAIRS.stream().map(Pair::target).toList());
    }
  }
}
