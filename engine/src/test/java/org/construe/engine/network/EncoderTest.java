package org.construe.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import java.nio.file.Path;
import java.util.List;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Vocabulary;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Parameters;
import org.construe.engine.tensor.Precision;
import org.construe.inventory.Progress;
import org.junit.jupiter.api.Test;

class EncoderTest {
  /**
   * The numbers are RobertaModel's last hidden state, from Hugging Face Transformers in 32 bits.
   */
  @Test
  void untrainedItGivesTheBackbonesOwnStates() {
    Path backbone = Backbone.ROBERTA_BASE.fetch(Progress.SILENT);
    try (Parameters parameters = Parameters.toTrain(Hardware.cpu(Precision.FP32), 1, null);
        var vocabulary = new Vocabulary(backbone)) {
      Pieces sentence = vocabulary.cut("My parents lives in a small village.", List.of());
      Pieces longer =
          vocabulary.cut(
              "This longer sentence makes the batch pad the other one at its end.", List.of());
      assertThat(sentence.ids()).containsExactly(0, 1308, 1041, 1074, 11, 10, 650, 3375, 4, 2);

      NDArray states =
          new Network(backbone, Architecture.STANDARD, null, parameters)
              .read(parameters.scope(), List.of(sentence, longer))
              .states();

      assertThat(sample(states, 0))
          .containsExactly(new float[] {-0.12035f, 0.13434f, 0.56506f, -0.11066f}, within(2e-4f));
      assertThat(sample(states, 3))
          .containsExactly(new float[] {0.05913f, 0.21712f, -6.49058f, -0.05107f}, within(2e-4f));
      assertThat(sample(states, 9))
          .containsExactly(new float[] {-0.11645f, 0.02971f, -1.13594f, -0.0435f}, within(2e-4f));
    }
  }

  private static float[] sample(NDArray states, int piece) {
    float[] state = states.get(0, piece).toFloatArray();
    return new float[] {state[0], state[1], state[77], state[767]};
  }
}
