package org.construe.inventory.text;

import java.util.BitSet;
import java.util.regex.Pattern;

/**
 * Finds the marks that are set wrongly among Latin letters: full-width, or spaced on the wrong
 * side.
 */
final class Typography {
  private static final String WIDE = "，。！？；：、（）";
  private static final String NARROW = ",.!?;:,()";

  private static final Pattern MISSET =
      Pattern.compile(
          String.join(
              "|",
              // Beside Chinese words, a wide mark is right.
              "[，。！？；：、）](?<=[\\p{IsLatin}\\d\"'”’)）] ?.)(?! ?\\p{IsHan})",
              "（(?<!\\p{IsHan}.)(?=[\\p{IsLatin}\\d])",
              // "home.Then", but not "Ph.D", "Console.WriteLine" or "Math.Max(".
              "[.!?](?<=\\p{Ll}{2}.)(?=\\p{Lu}\\p{Ll}{0,30}+(?![\\p{L}\\d(]|\\.\\p{Ll}))",
              // "tea,milk", but not the slip for an apostrophe in "don;t" or "girl,s", or "&nbsp;".
              "(?:,(?!(?<=n,)t |(?<=\\p{L}{3},)s )|;(?<!&\\p{Alpha}{2,6};)(?!(?:[dmst]|ll|re|ve)\\b))(?<=\\p{IsLatin}{2}.)(?=\\p{IsLatin})",
              // "apples , pears", but not an ellipsis or ".NET".
              "[,.!?;](?<=\\p{IsLatin} {1,3}.)(?=\\s|$)(?! \\.)",
              ",(?<=\\p{IsLatin} .)(?=\\p{IsLatin})"));

  private Typography() {}

  /** The offsets of those marks. */
  static BitSet missetIn(String text) {
    var marks = new BitSet();
    MISSET.matcher(text).results().forEach(mark -> marks.set(mark.start()));
    return marks;
  }

  static char narrow(char mark) {
    int at = WIDE.indexOf(mark);
    return at < 0 ? mark : NARROW.charAt(at);
  }
}
