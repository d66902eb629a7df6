package org.construe.inventory.chinese;

import java.util.List;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;

/**
 * Every Chinese character is a word or a name by itself, so no dictionary can call one misspelt.
 * Wrong characters are found by the network, and by {@link Idioms}.
 */
final class ChineseSpeller implements Speller {
  @Override
  public boolean accepts(String word, Variant variant) {
    return true;
  }

  @Override
  public List<String> suggestions(String word, Variant variant) {
    return List.of();
  }

  @Override
  public boolean areVariants(String a, String b) {
    return false;
  }
}
