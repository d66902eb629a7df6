package org.construe.engine;

import java.util.List;
import org.construe.engine.decoding.Corrector;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Precision;
import org.construe.inventory.Progress;
import org.construe.inventory.packs.Languages;

/** The shipped model, loaded once for all the tests. */
public final class Shipped {
  private Shipped() {}

  public static Checker checker() {
    return OpenChecker.INSTANCE;
  }

  /** The network in 32 bits, where no row of a product depends on another. */
  public static Corrector exact() {
    return OpenCorrector.INSTANCE;
  }

  public static Pieces cut(String sentence) {
    return exact().vocabulary().cut(sentence, Languages.of("en").wordsIn(sentence));
  }

  private static final class OpenChecker {
    static final Checker INSTANCE =
        Checker.open(
            ModelOptions.DEFAULT.withThreads(2).withDevice(DeviceChoice.CPU), Progress.SILENT);
  }

  private static final class OpenCorrector {
    static final Corrector INSTANCE =
        new Corrector(
            List.of(ModelFolder.shipped("en")),
            Guidance.ON,
            Hardware.cpu(Precision.FP32),
            Progress.SILENT);
  }
}
