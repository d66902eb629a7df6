package org.construe.inventory.english;

import java.util.List;
import java.util.regex.Pattern;

/** "Childrens toys" lacks an apostrophe, where the network would only take away the -s. */
final class Possessives {
  static final SlipRule OF_PLURAL =
      new SlipRule(
          Pattern.compile(
              "(?<![\\p{L}'-])([Cc]hildren|[Mm]en|[Ww]omen|[Pp]eople)s(?= (\\p{Ll}+)(.{0,7}))"),
          word -> isOwned(word.group(2), word.group(3)) ? word.group(1) + "'s" : word.group());

  private static final Pattern AFTER_NOUN =
      Pattern.compile("[.,;!?]|$| (is|are|was|were|have|has|can|will)\\b");

  private Possessives() {}

  /**
   * A word that may be a verb, as in "the childrens goes", must be shown a noun by what follows.
   */
  private static boolean isOwned(String word, String rest) {
    List<String> tags = Lexicon.shared().tags(word);
    return tags.stream().anyMatch(tag -> tag.startsWith("NN"))
        && tags.stream().allMatch(tag -> tag.matches("NNS?|VBZ"))
        && (!tags.contains("VBZ") || AFTER_NOUN.matcher(rest).lookingAt());
  }
}
