package org.construe.app.researcher.inspector;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.construe.app.researcher.models.Models;
import org.construe.app.shell.workspace.Strings;
import org.construe.engine.Checker;
import org.construe.engine.Guidance;
import org.construe.engine.ModelOptions;
import org.construe.engine.ModelSize;
import org.construe.engine.backbone.Backbone;
import org.construe.engine.model.ModelFolder;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.Progress;
import org.construe.inventory.packs.Language;

/** What stands beside the model's own run. */
public record Comparison(Kind kind, String detail) {
  public static final Comparison NONE = new Comparison(Kind.NONE, "");

  private static final Strings STRINGS = Strings.named("inspector");

  /** The detail is the sentence for a target, a name for a model, and a file for an output. */
  public enum Kind {
    NONE,
    CONSTRUCTIONS,
    TARGET,
    MODEL,
    OUTPUT
  }

  /** The names that a second model may have. Each shipped size has its own. */
  static List<String> modelNames(Models models) {
    return models.usable().stream()
        .flatMap(
            name ->
                name.equals(Models.SHIPPED)
                    ? Stream.of(ModelSize.values()).map(Comparison::nameOf)
                    : Stream.of(name))
        .toList();
  }

  /** The model of the second run, if that is not the one in use. */
  Optional<ModelOptions> rivalOf(ModelOptions own, Models models) {
    return switch (kind) {
      case CONSTRUCTIONS -> Optional.of(own.withConstructions(!own.constructions()));
      case MODEL ->
          Stream.of(ModelSize.values())
              .filter(size -> nameOf(size).equals(detail))
              .findAny()
              .map(size -> models.with(Models.SHIPPED, own).withSize(size))
              .or(() -> Optional.of(models.with(detail, own)));
      case NONE, TARGET, OUTPUT -> Optional.empty();
    };
  }

  /** What the second run of a corpus is set against. Its first is a check, and no trace. */
  ModelOptions asChecked(ModelOptions own, Language language) {
    return kind == Kind.CONSTRUCTIONS && own.guidance() == Guidance.AUTO
        ? own.withConstructions(
            !ModelFolder.chosenBy(own, language.code()).getFirst().info().unguided())
        : own;
  }

  /** Opens a second model, which never starts a download: the window asks about those. */
  static Checker open(ModelOptions rival) {
    if (rival.models().isEmpty()
        && rival.size() == ModelSize.LARGE
        && !Backbone.ROBERTA_LARGE.isPresent()) {
      throw new ConstrueException(STRINGS.get("compare.noLarge"));
    }
    Checker checker = Checker.onDemand(rival, Progress.SILENT);
    checker.askBeforeFetching(_ -> false);
    return checker;
  }

  String firstTitle(ModelOptions own) {
    return kind == Kind.CONSTRUCTIONS
        ? constructions(own.constructions())
        : STRINGS.get("side.own");
  }

  String secondTitle(ModelOptions own) {
    return switch (kind) {
      case NONE -> "";
      case CONSTRUCTIONS -> constructions(!own.constructions());
      case TARGET -> STRINGS.get("side.forced");
      case MODEL -> STRINGS.get("side.model", detail);
      case OUTPUT -> String.valueOf(Path.of(detail).getFileName());
    };
  }

  /** No model of the user's has a comma in its name. */
  private static String nameOf(ModelSize size) {
    return Models.SHIPPED + ", " + size.name().toLowerCase(Locale.ROOT);
  }

  private static String constructions(boolean on) {
    return on ? STRINGS.get("side.on") : STRINGS.get("side.off");
  }
}
