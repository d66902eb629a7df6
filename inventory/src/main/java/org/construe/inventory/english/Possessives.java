package org.construe.inventory.english;

import java.util.List;
import java.util.regex.Pattern;

/** "Childrens toys" lacks an apostrophe, where the network would only take away the -s. */
final class Possessives {
  static final SlipRule OF_PLURAL =
      new SlipRule(
          Pattern.compile("(?<![\\p{L}'-])([Cc]hildren|[Mm]en|[Ww]omen)s(?= (\\p{Ll}+))"),
          word -> isOwned(word.group(2)) ? word.group(1) + "'s" : word.group());

  private Possessives() {}

  /** A noun, and nothing else that could follow a plural. */
  private static boolean isOwned(String word) {
    List<String> tags = Lexicon.shared().tags(word);
    return tags.stream().anyMatch(tag -> tag.startsWith("NN"))
        && tags.stream().allMatch(tag -> tag.matches("NNS?|VBZ"));
  }
}
