package org.construe.training.loop;

import java.nio.file.Path;
import org.construe.engine.model.ModelFolder;
import org.construe.engine.model.ModelInfo;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.language.Languages;
import org.construe.training.recipe.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * What a run starts from.
 *
 * @param weights those of the model that it goes on from, if any
 */
record Origin(ModelInfo info, @Nullable Inventory inventory, @Nullable Path weights) {
  static Origin of(Recipe recipe) {
    Inventory inventory =
        switch (recipe.inventory()) {
          case Recipe.NONE -> null;
          case Recipe.SHIPPED -> Inventory.shipped(Languages.of(recipe.language()));
          default -> Inventory.read(Path.of(recipe.inventory()));
        };
    String hash = inventory == null ? null : inventory.hash();
    if (recipe.from() == null) {
      return new Origin(
          new ModelInfo(
              ModelInfo.FORMAT,
              recipe.language(),
              recipe.backbone(),
              recipe.architecture(),
              hash,
              recipe.copies()),
          inventory,
          null);
    }
    ModelFolder folder =
        recipe.from().equals(Recipe.SHIPPED)
            ? ModelFolder.shipped(recipe.language())
            : new ModelFolder(Path.of(recipe.from()));
    ModelInfo earlier = folder.info();
    if (hash != null && earlier.inventory() != null && !hash.equals(earlier.inventory())) {
      throw new ConstrueException(
          "The model '" + recipe.from() + "' was trained with another inventory than the recipe's");
    }
    return new Origin(
        new ModelInfo(
            ModelInfo.FORMAT,
            earlier.language(),
            earlier.backbone(),
            earlier.architecture(),
            hash,
            recipe.copies()),
        inventory,
        folder.weights());
  }
}
