package org.construe.engine;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Optional;

/** Which of the shipped English models. Chinese has one model, whichever is named. */
public enum ModelSize {
  /** Quick enough for typing on any laptop. */
  STANDARD,

  /** More accurate, for a 1.4 GB download and slower checks. */
  LARGE;

  /** The large model's 1.6 GB, beside a desktop and a browser. */
  private static final long ENOUGH_FOR_LARGE = 4_500_000_000L;

  /** A warning for the user, if this computer has too little memory for the model. */
  public Optional<String> memoryWarning() {
    return memoryWarning(
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
  }

  Optional<String> memoryWarning(long bytes) {
    return this == STANDARD || bytes >= ENOUGH_FOR_LARGE
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "The large model needs about 1.6 GB of memory, and this computer has %.1f GB in"
                    + " all. Close other programs, or use the standard model.",
                bytes / (double) (1 << 30)));
  }
}
