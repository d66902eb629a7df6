package org.construe.inventory.english;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words whose full stop is their own, beyond those that CoreNLP's tokeniser knows. */
final class Abbreviations {
  private static final Set<String> ALWAYS =
      words(
          """
          abbr abbrev acc addr adj admin adv anon appt approx appx apt assn assoc asst attn ave avg
          ca chap circ cont contd dept doz ed eds eg encl eq equiv esp est etc excl ext fem fig figs
          govt ibid ie illus incl inc intl masc misc natl orig oz para paras pl pop prev prof
          qty ref refs resp sq tbsp tel tsp univ usu viz vol vols vs
          """);

  /** Ordinary words too, so they count only when a number follows, as in "no. 5". */
  private static final Set<String> BEFORE_NUMBER =
      words("no nos art sec sect ch op ex fig figs pop para chap max min p c v");

  /** Units and the like, which count only when the sentence goes on in lower case. */
  private static final Set<String> BEFORE_LOWER_CASE = words("max min mins secs yr yrs mo");

  private static final Set<String> ALSO_WORDS = words("admin chap fig figs pop para ref refs apt");

  /** Those that lead into what follows, so that a capital after them starts no sentence. */
  private static final Set<String> LEADING =
      words("mr mrs ms dr prof st mt e.g i.e eg ie cf viz vs incl excl esp approx ca");

  private static final Pattern VOWELLESS =
      Pattern.compile("[A-Za-z&&[^AEIOUaeiou]][b-z&&[^eiouy]]{1,4}");

  private Abbreviations() {}

  /** Whether a full stop between these two words belongs to the first. */
  static boolean keepsStop(String word, String next) {
    String lower = word.toLowerCase(Locale.ROOT);
    char first = next.charAt(0);
    if (Character.isDigit(first) && BEFORE_NUMBER.contains(lower)) {
      return true;
    }
    boolean goesOn = Character.isLowerCase(first) || Character.isDigit(first) || first == ',';
    if (BEFORE_LOWER_CASE.contains(word) || VOWELLESS.matcher(word).matches()) {
      return goesOn && !lower.equals("tv");
    }
    return ALWAYS.contains(lower) && !ALSO_WORDS.contains(lower) && (goesOn || leadsOn(lower));
  }

  /** Whether this abbreviation, given without its last stop, cannot end a sentence. */
  static boolean leadsOn(String word) {
    return LEADING.contains(word.toLowerCase(Locale.ROOT));
  }

  static Set<String> words(String list) {
    return Set.of(list.strip().split("\\s+"));
  }
}
