package org.construe.inventory.english;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words whose full stop is their own, beyond those that CoreNLP's tokeniser knows. */
final class Abbreviations {
  private static final Set<String> ALWAYS =
      words(
          """
          abbr abbrev acc addr adj adv anon approx appt appx assn assoc asst attn ave avg ca circ
          cont contd dept doz ed eds eg encl eq equiv esp est etc excl ext fem govt ibid ie illus
          inc incl intl masc misc natl orig oz prev prof qty resp tel univ usu viz vol vols vs
          """);

  /** Ordinary words too, so they count only when a number follows, as in "no. 5". */
  private static final Set<String> BEFORE_NUMBER =
      words("no nos art sec sect ch op ex fig figs pop para ref apt chap max min p c v");

  /** Units and the like, which count only when the sentence goes on in lower case. */
  private static final Set<String> BEFORE_LOWER_CASE = words("max min mins secs yr yrs mo");

  /** Those that lead into what follows, so that a capital after them starts no sentence. */
  private static final Set<String> LEADING =
      words("mr mrs ms dr prof st mt e.g i.e eg ie cf viz vs incl excl esp approx ca");

  private static final Pattern VOWELLESS =
      Pattern.compile("[A-Za-z&&[^AEIOUaeiou]][b-z&&[^eiouy]]{1,4}");

  /** Written without a stop, though they have no vowel. */
  private static final Set<String> INITIALISMS = words("tv pc cd dvd pm km kg cm mm sms bbq");

  private Abbreviations() {}

  /** Whether a full stop between these two words belongs to the first. */
  static boolean keepsStop(String word, String next) {
    String lower = word.toLowerCase(Locale.ROOT);
    char first = next.charAt(0);
    if (Character.isDigit(first) && BEFORE_NUMBER.contains(lower)) {
      return true;
    }
    boolean goesOn = Character.isLowerCase(first) || Character.isDigit(first) || first == ',';
    if (ALWAYS.contains(lower)) {
      return goesOn || leadsOn(lower);
    }
    boolean isVowelless = VOWELLESS.matcher(word).matches() && !INITIALISMS.contains(lower);
    return goesOn && (isVowelless || BEFORE_LOWER_CASE.contains(word));
  }

  /** Whether this abbreviation, given without its last stop, cannot end a sentence. */
  static boolean leadsOn(String word) {
    return LEADING.contains(word.toLowerCase(Locale.ROOT));
  }

  static Set<String> words(String list) {
    return Set.of(list.strip().split("\\s+"));
  }
}
