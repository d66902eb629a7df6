package org.construe.engine.model;

import java.nio.file.Path;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.network.Architecture;
import org.construe.inventory.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A model's {@code model.json}: all that is needed to rebuild the network around its weights.
 *
 * @param backbone a name on Hugging Face that Construe knows, or a folder
 * @param inventory the hash of the inventory that it was trained with, if any
 * @param copies how many masked copies it reads when checking
 */
public record ModelInfo(
    int format,
    String language,
    String backbone,
    Architecture architecture,
    @Nullable String inventory,
    int copies) {
  public static final int FORMAT = 1;

  /** The folder of the backbone's files, which are fetched if need be. */
  public Path fetchBackbone(Progress progress) {
    Path folder = Path.of(backbone);
    return folder.isAbsolute() ? folder : Backbone.named(backbone).fetch(progress);
  }
}
