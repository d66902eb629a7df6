package org.construe.engine.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.construe.engine.ModelOptions;
import org.construe.engine.ModelSize;
import org.construe.engine.tensor.Safetensors;
import org.construe.inventory.AtomicFile;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.constructions.Inventory;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.jspecify.annotations.Nullable;

/**
 * A trained model on disk: {@code model.json}, {@code weights.safetensors} and, unless it uses the
 * shipped one, its inventory. None of these can run code.
 */
public record ModelFolder(Path path) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String STANDARD = "model";
  private static final String LARGE = "model-large";

  /** The standard model that comes with Construe. */
  public static ModelFolder shipped(String language) {
    return shipped(language, ModelSize.STANDARD);
  }

  /** A model that comes with Construe. Only English has two sizes. */
  public static ModelFolder shipped(String language, ModelSize size) {
    String folder = size == ModelSize.LARGE && language.equals("en") ? LARGE : STANDARD;
    URL found = ModelFolder.class.getResource("/%s/model.json".formatted(assets(language, folder)));
    if (found == null) {
      throw new ConstrueException("Construe has no model for the language '" + language + "'");
    }
    return new ModelFolder(
        Objects.requireNonNull(pathOf(URI.create(found.toString())).getParent()));
  }

  /** The models that the options name, or else the shipped English one. */
  public static List<ModelFolder> chosenBy(ModelOptions options) {
    return options.models().isEmpty()
        ? shippedEnsemble("en", options.size())
        : options.models().stream().map(ModelFolder::new).toList();
  }

  /** The language of the first model that the options choose. */
  public static Language languageOf(ModelOptions options) {
    return Languages.of(chosenBy(options).getFirst().info().language());
  }

  /** Those of the options' models that are for a language, or else the shipped one that is. */
  public static List<ModelFolder> chosenBy(ModelOptions options, String language) {
    List<ModelFolder> named =
        options.models().stream()
            .map(ModelFolder::new)
            .filter(model -> model.info().language().equals(language))
            .toList();
    return named.isEmpty() ? shippedEnsemble(language, options.size()) : named;
  }

  public boolean isShipped() {
    return Stream.of(STANDARD, LARGE).anyMatch(this::isShippedAs);
  }

  /** What tells a shipped model from the others: {@code en}, {@code en-large} or {@code zh}. */
  public String shippedName() {
    return info().language() + (isShippedAs(LARGE) ? "-large" : "");
  }

  public Path weights() {
    return path.resolve("weights.safetensors");
  }

  public ModelInfo info() {
    Path file = path.resolve("model.json");
    try {
      JsonNode json = JSON.readTree(Files.readAllBytes(file));
      if (json.path("format").asInt() != ModelInfo.FORMAT) {
        throw new ConstrueException(
            "The model in %s has the format '%s', and this Construe reads format %s"
                .formatted(path, json.path("format").asText(), ModelInfo.FORMAT));
      }
      Stream.of("language", "backbone", "architecture", "copies").forEach(json::required);
      return JSON.treeToValue(json, ModelInfo.class);
    } catch (NoSuchFileException e) {
      throw new ConstrueException(path + " is not a model: it has no model.json", e);
    } catch (IOException | IllegalArgumentException e) {
      throw new ConstrueException("Cannot read " + file + ": it is damaged", e);
    }
  }

  /** The inventory that the weights belong to, if they were trained with one. */
  public Optional<Inventory> inventory() {
    ModelInfo info = info();
    if (info.inventory() == null) {
      return Optional.empty();
    }
    Inventory inventory =
        Files.exists(ownInventory())
            ? Inventory.read(ownInventory())
            : Inventory.shipped(Languages.of(info.language()));
    if (!inventory.hash().equals(info.inventory())) {
      throw new ConstrueException(
          "The model in " + path + " was trained with another inventory of constructions");
    }
    return Optional.of(inventory);
  }

  /** Writes a model in 16 bits. It keeps its own inventory, so that it outlives the shipped one. */
  public void write(ModelInfo info, Map<String, NDArray> tensors, @Nullable Inventory inventory)
      throws IOException {
    Files.createDirectories(path);
    Safetensors.write(weights(), tensors, DataType.FLOAT16);
    if (inventory != null) {
      inventory.write(ownInventory());
    }
    describe(info);
  }

  /** Writes {@code model.json} alone. */
  public void describe(ModelInfo info) {
    ObjectWriter pretty = JSON.writerWithDefaultPrettyPrinter();
    AtomicFile.write(
        path.resolve("model.json"),
        draft -> Files.writeString(draft, pretty.writeValueAsString(info) + "\n"));
  }

  /**
   * The large network checks together with the standard one, since they make different mistakes.
   */
  private static List<ModelFolder> shippedEnsemble(String language, ModelSize size) {
    return Stream.of(shipped(language, size), shipped(language)).distinct().toList();
  }

  private boolean isShippedAs(String folder) {
    return path.endsWith(assets(info().language(), folder));
  }

  private static String assets(String language, String folder) {
    return "org/construe/assets/" + language + "/" + folder;
  }

  private Path ownInventory() {
    return path.resolve("constructions.tsv");
  }

  private static synchronized Path pathOf(URI resource) {
    try {
      return Path.of(resource);
    } catch (FileSystemNotFoundException inUnopenedJar) {
      try {
        return FileSystems.newFileSystem(resource, Map.of()).provider().getPath(resource);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
