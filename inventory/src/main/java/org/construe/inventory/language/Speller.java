package org.construe.inventory.language;

import java.util.List;

/** A language's spelling dictionaries. Implementations are thread-safe. */
public interface Speller {
  /** Whether a word is spelt rightly. What is no word of the language's script always is. */
  boolean accepts(String word, Variant variant);

  /** Whether a word is built as writers freely build new ones, which no dictionary can list. */
  default boolean isCoined(String word, Variant variant) {
    return false;
  }

  /**
   * How likely it is, by its look alone, that a word which the dictionary lacks is a slip for a
   * common one, and no name or term.
   */
  default double chanceOfSlip(String word, Variant variant) {
    return 0;
  }

  /** How far what was typed is from a word, where one arbitrary letter counts 1. */
  default double slipsBetween(String typed, String meant) {
    return 0;
  }

  /** A few spellings that the writer may have meant, the likeliest first, in the word's case. */
  List<String> suggestions(String word, Variant variant);

  /** Whether the two are one word, each right somewhere: "colour" and "color". */
  boolean areVariants(String a, String b);
}
