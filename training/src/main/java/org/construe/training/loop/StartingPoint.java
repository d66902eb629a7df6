package org.construe.training.loop;

import java.nio.file.Path;
import java.util.Objects;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.model.ModelInfo;
import org.construe.engine.network.Architecture;
import org.construe.engine.network.Network;
import org.construe.engine.report.Thresholds;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.packs.Languages;
import org.construe.training.recipe.Recipe;
import org.construe.training.recipe.Source;
import org.jspecify.annotations.Nullable;

/**
 * What a run starts from.
 *
 * @param earlier the model that it goes on from, if any
 */
record StartingPoint(ModelInfo info, @Nullable Inventory inventory, @Nullable ModelFolder earlier) {
  static StartingPoint of(Recipe recipe) {
    Inventory inventory =
        switch (recipe.inventory()) {
          case Recipe.NONE -> null;
          case Recipe.SHIPPED -> Inventory.shipped(Languages.of(recipe.language()));
          default -> Inventory.read(Path.of(recipe.inventory()));
        };
    String hash = inventory == null ? null : inventory.hash();
    if (recipe.from() == null) {
      return new StartingPoint(
          new ModelInfo(
              ModelInfo.FORMAT,
              recipe.language(),
              recipe.backbone(),
              recipe.architecture(),
              hash,
              recipe.copies(),
              false,
              Thresholds.DEFAULT),
          inventory,
          null);
    }
    ModelFolder folder = Recipe.modelCalled(recipe.from(), recipe.language());
    ModelInfo earlier = folder.info();
    Architecture had = earlier.architecture().cutAs(recipe.architecture());
    boolean tellsTenses = recipe.sources().anyMatch(Source::tellsTenses);
    boolean predictsAfresh = !Objects.equals(hash, earlier.inventory());
    return new StartingPoint(
        new ModelInfo(
            ModelInfo.FORMAT,
            earlier.language(),
            earlier.backbone(),
            had.with(
                had.tenses() || tellsTenses,
                predictsAfresh ? recipe.architecture().focused() : had.focused()),
            hash,
            recipe.copies(),
            earlier.unguided(),
            earlier.thresholds()),
        inventory,
        folder);
  }

  /** The weights to start from. With another inventory, the constructions are learned afresh. */
  @Nullable Safetensors openWeights() {
    if (earlier == null) {
      return null;
    }
    boolean sameInventory =
        inventory != null && Objects.equals(info.inventory(), earlier.info().inventory());
    Safetensors weights = Safetensors.open(earlier.weights());
    weights.forget(name -> !sameInventory && Network.belongsToInventory(name));
    return weights;
  }
}
