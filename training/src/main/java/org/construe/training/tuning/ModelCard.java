package org.construe.training.tuning;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What a fine-tuned model was made from, and how it did before and after. It holds no text of the
 * data, and is kept beside the weights as {@code card.json}.
 *
 * @param made the day, in ISO 8601
 * @param from the model that it was tuned from
 * @param data the name of the dataset
 */
public record ModelCard(
    String made,
    String from,
    String data,
    int learned,
    int heldOut,
    int rehearsed,
    Plan plan,
    Assessment before,
    Assessment after) {
  public static final String FILE_NAME = "card.json";

  /** A rise in false alarms, in points, that is more than a sentence or two by chance. */
  private static final double MORE_ALARMS = 3;

  private static final double LEAST_KEPT = 85;
  private static final int FEWEST_EDITS = 30;

  /** The card in a model's folder, if it has one. */
  public static Optional<ModelCard> in(Path model) {
    Path file = model.resolve(FILE_NAME);
    return Files.exists(file) ? Optional.of(Stored.read(file, ModelCard.class)) : Optional.empty();
  }

  /** Each way in which the model got worse, or in which its scores say little. */
  public List<String> warnings() {
    var warnings = new ArrayList<String>();
    if (after.heldOut().score() < before.heldOut().score()) {
      warnings.add("It scores lower on the held-out pairs than it did before.");
    }
    if (after.clean().percentChanged() > before.clean().percentChanged() + MORE_ALARMS) {
      warnings.add("It changes more correct sentences than it did before.");
    }
    if (after.general().recall() < LEAST_KEPT) {
      warnings.add("It has lost some general corrections. Try fewer epochs, or a lower rate.");
    }
    int edits = after.heldOut().tp() + after.heldOut().fn();
    if (edits < FEWEST_EDITS) {
      warnings.add(
          "The held-out pairs have only %s edits, so their score is rough.".formatted(edits));
    }
    return warnings;
  }

  /** A measure, with its value before and after. */
  public record Row(String measure, String before, String after) {}

  /** The comparison, as a table for a user. */
  public List<Row> comparison() {
    return List.of(
        row("F0.5 on " + heldOut + " held-out pairs", "%.1f", each -> each.heldOut().score()),
        row("Precision", "%.1f", each -> each.heldOut().precision()),
        row("Recall", "%.1f", each -> each.heldOut().recall()),
        row(
            "False alarms on " + after.clean().sentences() + " correct sentences",
            "%.1f%%",
            each -> each.clean().percentChanged()),
        row("General corrections kept", "%.0f%%", each -> each.general().recall()));
  }

  private Row row(String measure, String format, ToDoubleFunction<Assessment> value) {
    return new Row(
        measure,
        String.format(Locale.ROOT, format, value.applyAsDouble(before)),
        String.format(Locale.ROOT, format, value.applyAsDouble(after)));
  }
}
