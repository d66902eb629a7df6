package org.construe.engine.tensor;

import java.util.Locale;

/** The number format of the large matrix products. Everything between them is 32-bit. */
public enum Precision {
  FP32,
  FP16,
  BF16,
  /** In training, only for the backbone's frozen layers. */
  INT8;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
