package org.construe.app.editor;

import java.util.regex.Pattern;
import org.construe.inventory.text.Span;

/** Words as a writer counts them: whatever stands between spaces and has a letter or a digit. */
final class Words {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][^\\h\\v]*+");

  private Words() {}

  static int countIn(String text) {
    return (int) WORD.matcher(text).results().count();
  }

  /** The letters on both sides of a place. It is empty between spaces and punctuation. */
  static Span at(String text, int place) {
    int start = place;
    int end = place;
    while (start > 0 && isInWord(text.charAt(start - 1))) {
      start--;
    }
    while (end < text.length() && isInWord(text.charAt(end))) {
      end++;
    }
    return new Span(start, end);
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) || c == '\'' || c == '’' || c == '-';
  }
}
