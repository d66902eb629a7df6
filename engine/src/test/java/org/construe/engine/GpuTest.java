package org.construe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.construe.engine.tensor.Torch;
import org.construe.inventory.Progress;
import org.junit.jupiter.api.Test;

class GpuTest {
  @Test
  void aGpuMakesTheCorrectionsThatTheCpuDoes() {
    assumeTrue(Torch.hasCuda(), "needs a CUDA device");
    String text = "My parents lives in a village. He have many informations. The river froze.";
    try (Checker gpu =
        Checker.open(ModelOptions.DEFAULT.withDevice(DeviceChoice.CUDA), Progress.SILENT)) {
      assertThat(gpu.describe().get("Device")).startsWith("cuda");
      assertThat(gpu.check(text).corrected()).isEqualTo(Shipped.checker().check(text).corrected());
    }
  }
}
