package org.construe.inventory.english;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Span;

/**
 * Knows an edit that takes words from a wrong place, and does not put them in the right one:
 * "speaks French" for "speaks very well French", or "What does this word?" for "What means this
 * word?".
 */
final class HalfMoves {
  private static final Pattern MANNER =
      Pattern.compile("(?:(?:very|so|too|quite) )?(?:well|fast|hard|\\p{Ll}+ly)|very much|a lot");
  private static final Pattern VERB_AND_MANNER =
      Pattern.compile("\\b(?!(?:very|so|too|quite) )(\\p{L}+) (?:" + MANNER.pattern() + ") ?$");
  private static final Pattern DO = Pattern.compile("do|does|did");

  private HalfMoves() {}

  /** The tagger is asked only about an edit whose own words leave a doubt. */
  static boolean isOne(
      String text, Span span, String replacement, Function<String, Sentence> tagger) {
    boolean dropsManner = replacement.isBlank() && MANNER.matcher(span.of(text).strip()).matches();
    if (replacement.isBlank() && dropsObject(text, span, tagger)) {
      return true;
    }
    boolean bringsDo = DO.matcher(replacement).matches() && text.strip().endsWith("?");
    if (!dropsManner && !bringsDo) {
      return false;
    }
    List<Word> words = tagger.apply(text).words();
    List<Word> before = words.stream().filter(word -> word.span().end() <= span.start()).toList();
    List<Word> after = words.stream().filter(word -> word.span().start() >= span.end()).toList();
    if (before.isEmpty() || after.isEmpty()) {
      return false;
    }
    return dropsManner
        ? canBeMainVerb(before.getLast().form()) && opensObject(after.getFirst())
        : before.getFirst().xpos().startsWith("W")
            && canBeMainVerb(span.of(text))
            && after.stream().noneMatch(word -> word.xpos().startsWith("VB"));
  }

  /** The move's other half: "speaks very well" for "speaks very well French". */
  private static boolean dropsObject(String text, Span span, Function<String, Sentence> tagger) {
    Matcher before = VERB_AND_MANNER.matcher(text.substring(0, span.start()));
    return before.find()
        && canBeMainVerb(before.group(1))
        && tagger.apply(text).words().stream()
            .filter(word -> word.span().overlaps(span))
            .anyMatch(
                word ->
                    word.xpos().startsWith("NN") || Character.isUpperCase(word.form().charAt(0)));
  }

  /** The lexicon is asked, since words out of order mislead the tagger. */
  private static boolean canBeMainVerb(String word) {
    Lexicon lexicon = Lexicon.shared();
    return lexicon.tags(word).stream().anyMatch(tag -> tag.startsWith("VB"))
        && lexicon.lemmas(word).stream().noneMatch(lemma -> lemma.matches("be|do|have"));
  }

  private static boolean opensObject(Word word) {
    return word.xpos().matches("DT|PRP\\$|CD|JJ|NN.*");
  }
}
