package org.construe.inventory.english;

import java.util.List;
import java.util.regex.Pattern;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Span;

/** Prepositions that are right on one side of the Atlantic: "different than", "at the weekend". */
final class RegionalPrepositions {
  /** The pattern is of the words around a preposition, with an underscore in its place. */
  private record Use(Variant home, String preposition, Pattern around) {
    Use(Variant home, String preposition, String around) {
      this(home, preposition, Pattern.compile("(?i)\\b" + around + "\\b"));
    }
  }

  private static final String WEEKEND = "_ (the )?weekends?(?! of)";
  private static final List<Use> USES =
      List.of(
          new Use(Variant.AMERICAN, "than", "different(ly)? _"),
          new Use(Variant.BRITISH, "to", "different(ly)? _"),
          new Use(Variant.AMERICAN, "on", WEEKEND),
          new Use(Variant.BRITISH, "at", WEEKEND));

  private RegionalPrepositions() {}

  /** Whether the words at a span are such a preposition, in a variant that allows it. */
  static boolean isAt(String sentence, Span span, Variant variant) {
    String around = sentence.substring(0, span.start()) + "_" + sentence.substring(span.end());
    return USES.stream()
        .filter(use -> variant == Variant.ANY || variant == use.home())
        .filter(use -> use.preposition().equalsIgnoreCase(span.of(sentence)))
        .anyMatch(use -> use.around().matcher(around).find());
  }
}
