package org.construe.engine.model;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.network.Architecture;
import org.construe.engine.report.Thresholds;
import org.construe.inventory.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A model's {@code model.json}: all that is needed to rebuild the network around its weights.
 *
 * @param backbone a name on Hugging Face that Construe knows, or a folder
 * @param inventory the hash of the inventory that it was trained with, if any
 * @param copies how many masked copies it reads
 * @param unguided whether it does without them in a check, unless they are asked for
 * @param thresholds the default ones, if the file has none
 */
public record ModelInfo(
    int format,
    String language,
    String backbone,
    Architecture architecture,
    @Nullable String inventory,
    int copies,
    boolean unguided,
    Thresholds thresholds) {
  public static final int FORMAT = 1;

  public ModelInfo {
    thresholds = Objects.requireNonNullElse(thresholds, Thresholds.DEFAULT);
  }

  public ModelInfo withThresholds(Thresholds other) {
    return new ModelInfo(
        format, language, backbone, architecture, inventory, copies, unguided, other);
  }

  /** The folder of the backbone's files, which are fetched if need be. */
  public Path fetchBackbone(Progress progress) {
    return publicBackbone().map(known -> known.fetch(progress)).orElseGet(() -> Path.of(backbone));
  }

  /** The backbone, unless it is a folder of the user's. */
  public Optional<Backbone> publicBackbone() {
    return Path.of(backbone).isAbsolute()
        ? Optional.empty()
        : Optional.of(Backbone.named(backbone));
  }
}
