package org.construe.engine.tensor;

import java.util.Locale;

/** The number format of the large matrix products. Everything between them is 32-bit. */
public enum Precision {
  FP32,
  FP16,
  BF16,
  /** For checking only: it has no gradient. */
  INT8;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
