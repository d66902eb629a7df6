package org.construe.inventory.edits;

import java.util.List;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.chinese.ChineseSpeller;
import org.construe.inventory.english.EnglishSpeller;
import org.construe.inventory.language.Language;
import org.construe.inventory.language.Variant;

/** A language's spelling dictionaries. Implementations are thread-safe. */
public interface Speller {
  static Speller of(Language language) {
    return switch (language.code()) {
      case "en" -> EnglishSpeller.shared();
      case "zh" -> new ChineseSpeller();
      default -> throw new ConstrueException("No dictionary for the language " + language.code());
    };
  }

  /** Whether a word is spelt rightly. What is no word of the language's script always is. */
  boolean accepts(String word, Variant variant);

  /** Whether a word is built as writers freely build new ones, which no dictionary can list. */
  default boolean isCoined(String word, Variant variant) {
    return false;
  }

  /** A few spellings that the writer may have meant, the likeliest first, in the word's case. */
  List<String> suggestions(String word, Variant variant);

  /** Whether the two are one word, each right somewhere: "colour" and "color". */
  boolean areVariants(String a, String b);
}
