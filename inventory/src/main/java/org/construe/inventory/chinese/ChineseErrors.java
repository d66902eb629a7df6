package org.construe.inventory.chinese;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.construe.inventory.edits.AlignmentStep;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Hanzi;
import org.construe.inventory.text.Span;

/**
 * The Chinese rules for merging and typing edits. An error moves the segmenter's cuts, so they go
 * by the characters that differ, and by the tags of the words in which those stand.
 */
final class ChineseErrors implements Grammar {
  /** One of these beside another word is a choice of grammar, not a slip of the pen. */
  private static final Set<Category> SMALL_WORDS =
      EnumSet.of(Category.ADV, Category.PREP, Category.PRON, Category.CONJ);

  /** All that is no Chinese: Latin words and signs, spaces, and marks that come in pairs. */
  private static final Pattern NOT_CHINESE = Pattern.compile("[^\\p{IsHan}，。、；：？！,.;:?!]");

  /** The loss of these alone is a correction of its own. */
  private static final Pattern PARTICLES = Pattern.compile("[的地得了着过们吗呢吧]+");

  /** Most verbs may double, but not these, and no conjunction. */
  private static final Pattern NEVER_DOUBLED =
      Pattern.compile("觉得|认为|以为|应该|必须|已经|正在|因为|所以|虽然|但是|如果|而且|或者");

  /** Words of degree, amount and time, which are said twice for stress. */
  private static final Pattern STRESSED = Pattern.compile("非常|特别|十分|真的|实在|多么|永远|一直|[很好][多久]");

  @Override
  public String lemma(Word word) {
    return word.form();
  }

  /** The Chinese model has no say in Latin words, numbers or quotation marks, or between two. */
  @Override
  public boolean governs(String sentence, Span span, String replacement) {
    String around =
        sentence.substring(
            Math.max(0, span.start() - 1), Math.min(sentence.length(), span.end() + 1));
    return foreignIn(span.of(sentence)).equals(foreignIn(replacement))
        && around.chars().anyMatch(Hanzi::isUnspaced);
  }

  @Override
  public boolean mayTravel(String words) {
    return !PARTICLES.matcher(words).matches();
  }

  @Override
  public boolean neverDoubles(String word) {
    return NEVER_DOUBLED.matcher(word).matches();
  }

  @Override
  public boolean doublesForStress(String word) {
    return STRESSED.matcher(word).matches();
  }

  @Override
  public Map<Span, String> mendsIn(String sentence) {
    var mends = new HashMap<>(Idioms.mendsIn(sentence));
    mends.putAll(MeasureWords.mendsIn(sentence));
    return mends;
  }

  private static List<String> foreignIn(String text) {
    return NOT_CHINESE.matcher(text).results().map(MatchResult::group).toList();
  }

  /** A run is one edit, unless it is only another cut of the same characters. */
  @Override
  public List<Difference> merge(Sentence source, Sentence target, List<AlignmentStep> run) {
    Difference whole = AlignmentStep.joined(run);
    Contrast contrast = Contrast.of(source, target, whole);
    return contrast.wrong().equals(contrast.right()) ? List.of() : List.of(whole);
  }

  @Override
  public ErrorType classify(Sentence source, Sentence target, Difference difference) {
    Contrast contrast = Contrast.of(source, target, difference);
    if (contrast.wrong().isEmpty()) {
      return new ErrorType(Operation.MISSING, categoryOf(target, contrast.added()));
    }
    if (contrast.right().isEmpty()) {
      return new ErrorType(Operation.UNNECESSARY, categoryOf(source, contrast.removed()));
    }
    Category category = categoryOf(target, contrast.added());
    if (isReordering(contrast.wrong(), contrast.right())) {
      category = Category.WO;
    } else if (category != Category.PARTICLE
        && isMiswritten(source, target, difference, contrast)) {
      category = Category.SPELL;
    }
    return new ErrorType(Operation.REPLACED, category);
  }

  private static boolean isReordering(String wrong, String right) {
    return Arrays.equals(
        wrong.codePoints().sorted().toArray(), right.codePoints().sorted().toArray());
  }

  /** Whether characters sound like the right ones, or make a word that does not exist. */
  private static boolean isMiswritten(
      Sentence source, Sentence target, Difference difference, Contrast contrast) {
    if (contrast.wrong().length() != contrast.right().length()
        || !(contrast.wrong() + contrast.right()).matches("\\p{IsHan}{2,4}")) {
      return false;
    }
    String written = source.spanOf(difference.source()).of(source.text());
    boolean spoilsWord =
        difference.target().length() == 1
            && contrast.wrong().length() == 1
            && written.length() > 1
            && !SMALL_WORDS.contains(categoryOf(source, contrast.removed()))
            && Sounds.frequencyOf(written) == 0;
    boolean isPronoun = categoryOf(target, contrast.added()) == Category.PRON;
    return spoilsWord || (!isPronoun && Sounds.areAlike(contrast.wrong(), contrast.right()));
  }

  /** The one category of the words that these characters are part of. */
  private static Category categoryOf(Sentence sentence, Span characters) {
    switch (characters.of(sentence.text())) {
      case "的", "得" -> {
        return Category.PARTICLE;
      }
      case "是" -> {
        return Category.VERB;
      }
      case "两" -> {
        return Category.MEASURE;
      }
      case "了" -> {
        return Category.ASPECT;
      }
      default -> {}
    }
    List<Word> words = sentence.words();
    List<Category> categories =
        IntStream.range(0, words.size())
            .filter(i -> words.get(i).span().overlaps(characters))
            .mapToObj(i -> isMeasureWord(words, i) ? Category.MEASURE : categoryOf(words.get(i)))
            .distinct()
            .toList();
    return categories.size() == 1 ? categories.getFirst() : Category.OTHER;
  }

  /**
   * Many measure words are also nouns, verbs or pronouns, and the segmenter often takes them so.
   */
  private static boolean isMeasureWord(List<Word> words, int at) {
    return at > 0
        && words.get(at - 1).xpos().matches("m|rz")
        && words.get(at).form().matches("[本只把条张件支部台头对节门家口杯碗封场所]");
  }

  private static Category categoryOf(Word word) {
    return switch (word.xpos()) {
      case "ule", "uzhe", "uguo" -> Category.ASPECT;
      case "q", "mq" -> Category.MEASURE;
      default ->
          switch (word.upos()) {
            case NOUN, PROPN -> Category.NOUN;
            case VERB, AUX -> Category.VERB;
            case ADJ -> Category.ADJ;
            case ADV -> Category.ADV;
            case ADP -> Category.PREP;
            case PRON, DET -> Category.PRON;
            case CCONJ, SCONJ -> Category.CONJ;
            case PART -> Category.PARTICLE;
            case PUNCT -> Category.PUNCT;
            case NUM, INTJ, SYM, X -> Category.OTHER;
          };
    };
  }
}
