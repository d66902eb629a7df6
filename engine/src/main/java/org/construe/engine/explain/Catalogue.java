package org.construe.engine.explain;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.language.LanguageData;

/** The reasons that can be given for one language's errors. Their words are in each tongue. */
record Catalogue(Map<String, Entry> entries) {
  /** An edit of less than {@code leastConfidence} is too often wrong to be given the reason. */
  record Entry(
      String name, String heading, double leastConfidence, List<ExampleSentence> examples) {}

  static Catalogue of(String language) {
    return new Catalogue(
        LanguageData.lines(language, "reasons.tsv").stream()
            .map(line -> entryOf(List.of(line.split("\t"))))
            .collect(toUnmodifiableMap(Entry::name, entry -> entry)));
  }

  Entry named(String name) {
    return Objects.requireNonNull(entries.get(name), name);
  }

  /** What can be said of any edit of a type. A type without an entry has that of {@code OTHER}. */
  Entry generalFor(ErrorType type) {
    return entries.getOrDefault(
        nameOf(type), named(nameOf(new ErrorType(type.operation(), Category.OTHER))));
  }

  private static String nameOf(ErrorType type) {
    String name = "any-" + type.operation() + "-" + type.category();
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Entry entryOf(List<String> cells) {
    String[] heading = cells.get(1).split(" ");
    return new Entry(
        cells.get(0),
        heading[0],
        heading.length > 1 ? Double.parseDouble(heading[1]) : 0,
        cells.stream().skip(2).map(ExampleSentence::parse).toList());
  }
}
