package org.construe.training.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.construe.inventory.text.Hanzi;
import org.construe.inventory.text.Span;

/** Turns the tokens of a corpus back into text as someone would have typed it. */
public final class Detokeniser {
  /** The text, and where each token stands in it. */
  public record Text(String text, List<Span> spans) {}

  private static final Pattern SUFFIX =
      Pattern.compile("[.,;:!?%)\\]]++|(?i:n't|'(?:s|m|re|ve|ll|d))");
  private static final Set<String> PREFIXES = Set.of("(", "[", "$", "£");
  private static final Pattern ALPHANUMERIC = Pattern.compile("[\\p{L}\\p{N}]++");

  private static final Pattern SPACES = Pattern.compile("(?U)\\s++");

  private Detokeniser() {}

  public static Text detokenise(List<String> tokens) {
    StringBuilder text = new StringBuilder();
    List<Span> spans = new ArrayList<>(tokens.size());
    boolean inQuotation = false;
    for (int i = 0; i < tokens.size(); i++) {
      if (i > 0 && !joins(tokens, i, inQuotation)) {
        text.append(' ');
      }
      String token = tokens.get(i);
      spans.add(new Span(text.length(), text.length() + token.length()));
      text.append(token);
      inQuotation ^= token.equals("\"");
    }
    return new Text(text.toString(), List.copyOf(spans));
  }

  /** The tokens of a line that has spaces between them. */
  public static List<String> tokensOf(String line) {
    return line.isBlank() ? List.of() : List.of(SPACES.split(line.strip()));
  }

  private static boolean joins(List<String> tokens, int i, boolean inQuotation) {
    String before = tokens.get(i - 1);
    String token = tokens.get(i);
    return Hanzi.isUnspaced(before.codePointBefore(before.length()))
        || Hanzi.isUnspaced(token.codePointAt(0))
        || PREFIXES.contains(before)
        || SUFFIX.matcher(token).matches()
        || isHyphen(tokens, i - 1)
        || isHyphen(tokens, i)
        || (inQuotation && (before.equals("\"") || token.equals("\"")))
        || (before.equals("can") && token.equals("not"))
        || (before.endsWith("s") && token.equals("'"));
  }

  private static boolean isHyphen(List<String> tokens, int i) {
    return tokens.get(i).equals("-")
        && 0 < i
        && i + 1 < tokens.size()
        && ALPHANUMERIC.matcher(tokens.get(i - 1)).matches()
        && ALPHANUMERIC.matcher(tokens.get(i + 1)).matches();
  }
}
