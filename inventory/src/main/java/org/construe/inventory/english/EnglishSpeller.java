package org.construe.inventory.english;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;

/** British and American spelling. */
public final class EnglishSpeller implements Speller {
  private static final class Loaded {
    static final EnglishSpeller SPELLER = new EnglishSpeller();
  }

  private record Query(String word, Variant variant) {}

  private static final int REMEMBERED_WORDS = 2_000;
  private static final int SUGGESTIONS = 8;
  private static final int LONGEST_WORD = 40;
  private static final Pattern WORD = Pattern.compile("['-]*+\\p{IsLatin}[\\p{IsLatin}'-]*+");
  private static final Pattern CLITIC = Pattern.compile("(?i)(^n't|'(d|ll|m|re|s|ve)?)$");

  /** Only these take "n't". The tokeniser leaves the "ca" of "can't" standing alone. */
  private static final Pattern NEGATIVE =
      Pattern.compile(
          "(?i)(ca|sha|wo)(n't)?|(ai|are|is|was|were|do|does|did|ha[sd]|have|[cw]ould|should|m(ight|ust)|need|dare|ought)n't");

  private static final Pattern STRETCHED = Pattern.compile("(.)\\1{2,}");

  private static final Pattern IZE = Pattern.compile("iz(?=e|ing|a)");

  /** As in "eTicket": the capital shows that the first letter is no slip of the finger. */
  private static final Pattern BRANDED = Pattern.compile("[ei](\\p{Lu}\\p{Ll}{2,})");

  /** A prefix that still makes new words, and a stem too long to be there by chance. */
  private static final Pattern COINED =
      Pattern.compile(
          "(?:anti|auto|bio|cyber|eco|geo|hyper|macro|micro|multi|nano|neuro|non|pseudo|semi|tele|ultra)(.{5,})");

  /** Words that are right if written, but that no pupil should be offered for a typing slip. */
  private static final Pattern COARSE =
      Pattern.compile(
          "(?i).*(fuck|shit|bitch|whore|nigg[ae]r?s?$).*"
              + "|(arse|ass|cock|coon|cunt|dick|dyke|fag|faggot|kike|piss|porn|slut|spic|tit|twat|wank)(e?s|ed|ers?|ing)?");

  /** Halves of borrowed phrases, such as "vice versa", which the dictionaries list only whole. */
  private static final Pattern BORROWED =
      Pattern.compile(
          "versa|situ|facto|priori|vitro|vivo|capita|garde|hoc|quo|mortem|cetera|forma|et");

  private final WordList british = new WordList("hunspell/en_GB");
  private final WordList american = new WordList("hunspell/en_US");

  /**
   * A check asks after each unknown word several times, and again whenever its sentence changes.
   */
  private final Cache<Query, List<String>> suggested =
      Caffeine.newBuilder().maximumSize(REMEMBERED_WORDS).build();

  private EnglishSpeller() {}

  /** The one speller, which is loaded when it is first asked for. */
  public static EnglishSpeller shared() {
    return Loaded.SPELLER;
  }

  /** Whether any variant of English has this word. */
  public static boolean isWord(String word) {
    return shared().accepts(word, Variant.ANY);
  }

  @Override
  public boolean accepts(String word, Variant variant) {
    String plain = word.replace('’', '\'');
    if (!WORD.matcher(plain).matches() || lists(plain, variant)) {
      return true;
    }
    return NEGATIVE.matcher(plain).matches()
        || Arrays.stream(CLITIC.matcher(plain).replaceFirst("").split("-"))
            .allMatch(
                part -> part.isEmpty() || lists(part, variant) || BORROWED.matcher(part).matches());
  }

  @Override
  public boolean isCoined(String word, Variant variant) {
    Matcher parts = COINED.matcher(lower(word));
    Matcher branded = BRANDED.matcher(word);
    return (parts.matches() && lists(parts.group(1), variant))
        || (branded.matches() && lists(branded.group(1), variant));
  }

  @Override
  public double chanceOfSlip(String word, Variant variant) {
    if (!Resemblance.isTelling(word)) {
      return 0;
    }
    return suggestions(word, variant).stream()
        .limit(1)
        .filter(meant -> !meant.contains(" "))
        .mapToDouble(meant -> Resemblance.of(word, lower(meant), rarity(meant)))
        .sum();
  }

  /** A writer who misspells a word seldom gains or loses its -s as well, or types a stray -y. */
  @Override
  public double slipsBetween(String typed, String meant) {
    boolean keepsEnding = lower(typed).endsWith("s") == lower(meant).endsWith("s");
    boolean losesY = lower(typed).matches(".{2,}[^aeiou]y") && !lower(meant).matches(".*[yei]");
    return regularised(lower(typed)).anyMatch(lower(meant)::equals)
        ? Slips.REGULARISED
        : Slips.between(lower(typed), lower(meant))
            + (keepsEnding ? 0 : Slips.ENDING)
            + (losesY ? Slips.LOST_Y : 0);
  }

  private double rarity(String word) {
    return Stream.of(british, american)
        .flatMap(list -> Stream.of(list.rarity(word), list.rarity(lower(word))))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** A capital may start any word, and any word may be all in capitals. A name needs its own. */
  private boolean lists(String word, Variant variant) {
    if (word.length() > LONGEST_WORD) {
      return false;
    }
    String lower = lower(word);
    return listsExactly(word, variant)
        || (word.equals(capitalised(lower)) && listsExactly(lower, variant))
        || (word.equals(upper(word))
            && (listsExactly(lower, variant) || listsExactly(capitalised(lower), variant)));
  }

  private boolean listsExactly(String word, Variant variant) {
    return switch (variant) {
      case ANY -> british.contains(word) || american.contains(word);
      case AMERICAN -> american.contains(word);
      case BRITISH ->
          british.contains(word)
              || (american.contains(word) && british.contains(IZE.matcher(word).replaceAll("is")));
    };
  }

  @Override
  public List<String> suggestions(String word, Variant variant) {
    return suggested.get(new Query(word, variant), _ -> search(word, variant));
  }

  private List<String> search(String word, Variant variant) {
    String typed = lower(word.replace('’', '\''));
    if (typed.length() > LONGEST_WORD || !WORD.matcher(typed).matches()) {
      return List.of();
    }
    List<String> evident = evidentFor(typed, variant).map(meant -> inCaseOf(word, meant)).toList();
    if (!evident.isEmpty()) {
      return evident;
    }
    Map<String, Double> costs = new HashMap<>();
    List<String> trueForms = regularised(typed).toList();
    for (WordList list : listsOf(variant)) {
      Stream.of(list.near(typed), trueForms.stream(), Stream.of(typed).filter(list::contains))
          .flatMap(words -> words)
          .filter(meant -> Arrays.stream(meant.split(" ")).noneMatch(COARSE.asMatchPredicate()))
          .forEach(meant -> costs.merge(meant, cost(word, meant, trueForms, list), Math::min));
    }
    return costs.entrySet().stream()
        .sorted(
            Map.Entry.<String, Double>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(entry -> inCaseOf(word, entry.getKey()))
        .filter(meant -> !meant.equals(word))
        .filter(meant -> Arrays.stream(meant.split(" ")).allMatch(part -> accepts(part, variant)))
        .distinct()
        .limit(SUGGESTIONS)
        .toList();
  }

  private List<WordList> listsOf(Variant variant) {
    return switch (variant) {
      case ANY -> List.of(british, american);
      case BRITISH -> List.of(british);
      case AMERICAN -> List.of(american);
    };
  }

  /** The true forms of a word that was given a regular ending: "bought" for "buyed". */
  private static Stream<String> regularised(String typed) {
    String tag = typed.endsWith("s") ? "NNS" : "VBD";
    return Stream.of("s$", "es$", "(?<=e)d$", "ed$", "(?<=(.))\\1ed$")
        .map(ending -> typed.replaceFirst(ending, ""))
        .filter(lemma -> !lemma.equals(typed))
        .flatMap(lemma -> Lexicon.shared().forms(lemma, tag).stream());
  }

  /** A negative without its apostrophe, or a word drawn out as "soooo" is, can be nothing else. */
  private Stream<String> evidentFor(String typed, Variant variant) {
    return Stream.of(
            typed.replaceFirst("nt$", "n't"),
            STRETCHED.matcher(typed).replaceAll("$1$1"),
            STRETCHED.matcher(typed).replaceAll("$1"))
        .filter(meant -> !meant.equals(typed) && !COARSE.matcher(meant).matches())
        .filter(
            meant ->
                meant.endsWith("n't")
                    ? NEGATIVE.matcher(meant).matches()
                    : listsExactly(meant, variant));
  }

  private double cost(String word, String meant, List<String> trueForms, WordList list) {
    String typed = lower(word);
    double slips = Slips.between(typed, lower(meant));
    if (areVariants(typed, meant)) {
      slips = 0;
    } else if (trueForms.contains(meant)) {
      slips = Math.min(slips, Slips.REGULARISED);
    }
    boolean unaskedName = word.equals(typed) && !meant.equals(lower(meant));
    double rarity =
        Arrays.stream(meant.split(" "))
            .map(list::rarity)
            .max(Comparator.naturalOrder())
            .orElseThrow();
    return slips + Slips.RAREST_WORD * rarity + (unaskedName && slips > 0 ? Slips.NAME : 0);
  }

  @Override
  public boolean areVariants(String a, String b) {
    String one = lower(a);
    String other = lower(b);
    if (one.equals(other) || !accepts(a, Variant.ANY) || !accepts(b, Variant.ANY)) {
      return false;
    }
    return Variants.alternate(one, other)
        || (Variants.differByRegion(one, other) && (isRegional(a) || isRegional(b)));
  }

  private boolean isRegional(String word) {
    return accepts(word, Variant.BRITISH) != accepts(word, Variant.AMERICAN);
  }

  private static String inCaseOf(String model, String word) {
    if (model.length() > 1 && model.equals(upper(model))) {
      return upper(word);
    }
    return Character.isUpperCase(model.charAt(0)) ? capitalised(word) : word;
  }

  static String capitalised(String word) {
    return upper(word.substring(0, 1)) + word.substring(1);
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static String upper(String word) {
    return word.toUpperCase(Locale.ROOT);
  }
}
