package org.construe.inventory.english;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import org.construe.inventory.language.Word;

/** English inflection, from a form to its lemmas and back. Tags are Penn's. Thread-safe. */
public final class Lexicon {
  /** One thing that a form can be: "saw" is (see, VBD), (saw, NN) and more. */
  public record Reading(String lemma, String tag) {}

  private static final class Loaded {
    static final Lexicon LEXICON = new Lexicon();
  }

  private static final String UNCOUNTABLE = "NN:U";

  private final Dictionary readings = Dictionaries.read("english");
  private final Dictionary forms = Dictionaries.read("english_synth");

  private Lexicon() {}

  /** The one lexicon, which is loaded when it is first asked for. */
  public static Lexicon shared() {
    return Loaded.LEXICON;
  }

  /** The readings of a form as it is written and in lower case. An unknown word has none. */
  public List<Reading> readings(String form) {
    String plain = form.replace('’', '\'');
    return Stream.of(plain, plain.toLowerCase(Locale.ROOT))
        .distinct()
        .flatMap(spelling -> entries(spelling).stream())
        // The dictionary refines Penn's tags, as in NN:U and PRP_O1S.
        .map(entry -> new Reading(entry.lemma(), entry.tag().replaceFirst("(?<=.)[:_].*", "")))
        .distinct()
        .toList();
  }

  /** The lemmas of all of a form's readings. */
  public List<String> lemmas(String form) {
    return readings(form).stream().map(Reading::lemma).distinct().toList();
  }

  /** The tags of all of a form's readings. */
  public List<String> tags(String form) {
    return readings(form).stream().map(Reading::tag).distinct().toList();
  }

  /** The lemma that best fits a word's tag, in lower case. An unknown word is its own lemma. */
  public String lemma(Word word) {
    List<Reading> all = readings(word.form());
    String tag = word.xpos();
    return Stream.of(
            all.stream().filter(reading -> reading.tag().equals(tag)),
            all.stream().filter(reading -> reading.tag().regionMatches(0, tag, 0, 2)),
            all.stream())
        .flatMap(candidates -> candidates)
        .map(Reading::lemma)
        .findFirst()
        .orElse(word.form())
        .toLowerCase(Locale.ROOT);
  }

  /** The full forms of a lemma under a tag: (learn, VBD) gives "learned" and "learnt". */
  public List<String> forms(String lemma, String tag) {
    if (lemma.equals("be") && tag.equals("VBP")) {
      return List.of("are", "am"); // The dictionary of forms lacks "am".
    }
    Stream<String> tags = tag.equals("NN") ? Stream.of(tag, UNCOUNTABLE, "NN:UN") : Stream.of(tag);
    return tags.flatMap(
            refined -> new DictionaryLookup(forms).lookup(lemma + "|" + refined).stream())
        .map(entry -> entry.getStem().toString())
        .filter(form -> !form.startsWith("'"))
        .distinct()
        .toList();
  }

  /** Whether a noun, given in the singular, is never counted: "advice", "furniture". */
  public boolean isUncountable(String noun) {
    List<String> nounTags =
        entries(noun.toLowerCase(Locale.ROOT)).stream()
            .map(Reading::tag)
            .filter(tag -> tag.startsWith("NN"))
            .toList();
    return nounTags.equals(List.of(UNCOUNTABLE));
  }

  /**
   * Whether a noun, given in the singular, has some sense that is not counted: "crime", "space".
   */
  public boolean mayBeUncounted(String noun) {
    return entries(noun.toLowerCase(Locale.ROOT)).stream()
        .anyMatch(entry -> entry.tag().startsWith(UNCOUNTABLE));
  }

  private List<Reading> entries(String form) {
    // A lookup reuses its buffers, so threads cannot share one.
    return new DictionaryLookup(readings)
        .lookup(form).stream()
            .map(entry -> new Reading(entry.getStem().toString(), entry.getTag().toString()))
            .toList();
  }
}
