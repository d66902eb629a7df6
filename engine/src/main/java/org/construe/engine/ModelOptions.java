package org.construe.engine;

import java.nio.file.Path;
import java.util.List;

/**
 * What a {@link Checker} is opened with. Start from {@link #DEFAULT}.
 *
 * @param models folders of trained models; none means the shipped one, and several an ensemble
 * @param size which shipped model reads English, where {@code models} has none for it
 * @param threads how many sentences are checked at once
 * @param beam how many corrections are followed at once; 1 is greedy decoding
 */
public record ModelOptions(
    List<Path> models,
    ModelSize size,
    Guidance guidance,
    DeviceChoice device,
    int threads,
    int beam) {
  public static final ModelOptions DEFAULT =
      new ModelOptions(
          List.of(),
          ModelSize.STANDARD,
          Guidance.AUTO,
          DeviceChoice.AUTO,
          Math.min(8, Runtime.getRuntime().availableProcessors()),
          1);

  public ModelOptions {
    models = List.copyOf(models);
    if (threads < 1 || beam < 1) {
      throw new IllegalArgumentException("The number of threads and the beam must be at least 1");
    }
  }

  /** Whether the models can predict constructions, and so do in a trace. */
  public boolean constructions() {
    return guidance != Guidance.OFF;
  }

  public ModelOptions withModels(List<Path> models) {
    return new ModelOptions(models, size, guidance, device, threads, beam);
  }

  public ModelOptions withSize(ModelSize size) {
    return new ModelOptions(models, size, guidance, device, threads, beam);
  }

  public ModelOptions withConstructions(boolean on) {
    return new ModelOptions(models, size, on ? Guidance.ON : Guidance.OFF, device, threads, beam);
  }

  public ModelOptions withDevice(DeviceChoice device) {
    return new ModelOptions(models, size, guidance, device, threads, beam);
  }

  public ModelOptions withThreads(int threads) {
    return new ModelOptions(models, size, guidance, device, threads, beam);
  }

  public ModelOptions withBeam(int beam) {
    return new ModelOptions(models, size, guidance, device, threads, beam);
  }
}
