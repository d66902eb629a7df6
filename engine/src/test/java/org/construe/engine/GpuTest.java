package org.construe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.construe.engine.tensor.Hardware;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.Progress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GpuTest {
  private static final ModelOptions ON_GPU = ModelOptions.DEFAULT.withDevice(DeviceChoice.CUDA);
  private static final String TEXT =
      "My parents lives in a village. He have many informations. The river froze.";

  @BeforeEach
  void needsGpu() {
    assumeTrue(Torch.hasCuda(), "needs a CUDA device");
  }

  @Test
  void aGpuMakesTheCorrectionsThatTheCpuDoes() {
    try (Checker gpu = Checker.open(ON_GPU, Progress.SILENT)) {
      assertThat(gpu.check(TEXT).corrected()).isEqualTo(onCpu());
      assertThat(gpu.describe().get("Device")).startsWith("cuda");
    }
  }

  @Test
  void aGpuThatFillsUpGivesWayToTheCpu() {
    List<String> said = new CopyOnWriteArrayList<>();
    try (Checker checker = Checker.open(ON_GPU, (task, _, _) -> said.add(task));
        NDManager ballast = Hardware.forChecking(DeviceChoice.CUDA).newScope()) {
      fill(ballast);

      assertThat(checker.check(TEXT).corrected()).isEqualTo(onCpu());
      assertThat(checker.describe().get("Device")).startsWith("cpu (the GPU failed");
      assertThat(said).singleElement().asString().contains("Using the CPU", "out of memory");
    }
  }

  private static String onCpu() {
    try (Checker cpu =
        Checker.open(ModelOptions.DEFAULT.withDevice(DeviceChoice.CPU), Progress.SILENT)) {
      return cpu.check(TEXT).corrected();
    }
  }

  private static void fill(NDManager scope) {
    for (long size = 1 << 30; size > 0; ) {
      try {
        scope.create(new Shape(size));
      } catch (EngineException _) {
        size /= 4;
      }
    }
  }
}
