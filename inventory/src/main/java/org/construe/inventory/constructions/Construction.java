package org.construe.inventory.constructions;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A pattern of adjacent words that the language uses as a unit.
 *
 * @param id its index in its inventory
 * @param count how often it matches in the text that the inventory was learned from
 * @param association how strongly its slots belong together, on the scale of its estimator
 * @param examples phrases that match it
 * @param description its slots in plain words, such as "determiner + adjective + noun"
 */
public record Construction(
    int id,
    List<Slot> slots,
    long count,
    double association,
    List<String> examples,
    String description) {
  public Construction {
    slots = List.copyOf(slots);
    examples = List.copyOf(examples);
  }

  /** The slots, parted by spaces. */
  public String pattern() {
    return slots.stream().map(Slot::toString).collect(Collectors.joining(" "));
  }
}
