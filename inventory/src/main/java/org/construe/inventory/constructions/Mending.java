package org.construe.inventory.constructions;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.construe.inventory.constructions.Slot.Level;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.Likeness;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Upos;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Hanzi;

/**
 * Finds the frame that an edit mends: one that the corrected words have, that the words as written
 * lack, and whose key the writer had already chosen. Cards and induction both count by it.
 */
public final class Mending {
  /** A frame that such a slip happens to spoil has nothing to teach about it. */
  private static final Set<Category> SLIPS =
      EnumSet.of(
          Category.SPELL,
          Category.ORTH,
          Category.PUNCT,
          Category.CONTR,
          Category.NOUN_INFL,
          Category.VERB_INFL,
          Category.NOUN_POSS);

  /** Words that begin alike for this long are forms of one: "interesting" and "interested". */
  private static final int STEM = 4;

  private static final double RESPELT = 0.75;
  private static final Set<Upos> CONTENT = EnumSet.of(Upos.NOUN, Upos.VERB, Upos.ADJ);
  private static final Set<Upos> NOMINAL = EnumSet.of(Upos.NOUN, Upos.ADJ);
  private static final Set<Upos> ARTICLELESS =
      EnumSet.of(Upos.VERB, Upos.AUX, Upos.PRON, Upos.PART);
  private static final Set<Upos> NUMBERED = EnumSet.of(Upos.NOUN, Upos.DET);
  private static final Set<Category> VERBAL =
      EnumSet.of(Category.VERB, Category.VERB_FORM, Category.VERB_TENSE);
  private static final Slot COMMA = Slot.parse(",");

  private final Language language;
  private final Fillers written;
  private final Fillers corrected;
  private final List<Match> before;
  private final List<Match> after;

  public Mending(Inventory inventory, Sentence source, Sentence target) {
    language = Languages.of(inventory.language());
    written = Fillers.lenient(source, language);
    corrected = Fillers.lenient(target, language);
    before = inventory.frames(written);
    after = inventory.frames(corrected);
  }

  /** Whether an edit of a type can name a frame at all. */
  public static boolean concerns(ErrorType type) {
    return !SLIPS.contains(type.category());
  }

  /**
   * The frame that an edit mends, over the corrected words. Of several, it is the most strongly
   * bound that is no part of a fuller one.
   */
  public Optional<Match> by(Difference edit, ErrorType type) {
    if (!concerns(type) || isRespelling(edit, type)) {
      return Optional.empty();
    }
    List<Match> mended =
        after.stream()
            .filter(match -> accountsFor(match, edit, type))
            .filter(match -> !stoodBefore(match, edit) && isMended(match, edit, type))
            .toList();
    return mended.stream()
        .filter(match -> mended.stream().noneMatch(other -> isFuller(other, match)))
        .max(Comparator.comparingDouble(match -> match.construction().association()));
  }

  /** One small word of an edit may lie outside a frame, but not of a move, nor for bare grammar. */
  private boolean accountsFor(Match match, Difference edit, ErrorType type) {
    WordRange changed = edit.target();
    boolean mustHoldAll =
        type.category() == Category.WO || isBare(match.construction()) || changesMark(edit);
    List<Upos> outside =
        indices(changed)
            .filter(word -> word < match.words().from() || word >= match.words().to())
            .mapToObj(word -> corrected.words().get(word).upos())
            .toList();
    return match.words().touches(changed)
        && outside.size() <= (mustHoldAll ? 0 : 1)
        && Collections.disjoint(outside, CONTENT);
  }

  private boolean changesMark(Difference edit) {
    return indices(edit.source()).anyMatch(word -> written.words().get(word).upos() == Upos.PUNCT);
  }

  /** "Your" for "you're", "he" for "the", or "by" for "be", is no slip by its type. */
  private boolean isRespelling(Difference edit, ErrorType type) {
    String was = String.join("", formsOf(written, edit.source()));
    String now = String.join("", formsOf(corrected, edit.target()));
    boolean mayBeSlip = type.category() == Category.OTHER || type.category() == Category.DET;
    boolean isOneLetter = was.length() == 2 && now.length() == 2 && was.charAt(0) == now.charAt(0);
    return (mayBeSlip && (was.matches(".*[´`].*") || Likeness.of(was, now) > RESPELT))
        || (isOneLetter && type.category() == Category.OTHER && !Hanzi.is(was.charAt(0)));
  }

  private boolean stoodBefore(Match match, Difference edit) {
    return before.stream()
        .anyMatch(
            old ->
                areAlike(old.construction(), match.construction())
                    && old.words().touches(edit.source()));
  }

  /**
   * Wordings of one frame, such as "did not" and "didn't", have one name and one shape. A verb and
   * its noun are the same with "a lot of" between them.
   */
  private static boolean areAlike(Construction one, Construction other) {
    return one.description().equals(other.description())
        && ((isCollocation(one) && one.slots().getFirst().level() == Level.LEMMA)
            || one.slots().stream()
                .map(Slot::level)
                .toList()
                .equals(other.slots().stream().map(Slot::level).toList()));
  }

  /** Whether one frame says all that another does and more, of words that stand together. */
  private boolean isFuller(Match one, Match other) {
    List<Integer> more = particularsOf(one);
    List<Integer> fewer = particularsOf(other);
    return !one.construction().slots().contains(Slot.GAP)
        && more.size() > fewer.size()
        && more.containsAll(fewer);
  }

  private List<Integer> particularsOf(Match match) {
    return corrected.of(match).stream().filter(Filler::isParticular).map(Filler::head).toList();
  }

  private boolean isMended(Match match, Difference edit, ErrorType type) {
    List<Filler> fillers = corrected.of(match);
    int key = match.construction().frame().orElseThrow().key();
    if (key != Frame.NO_KEY
        && isIn(edit.target(), fillers.get(key))
        && !wasWritten(fillers.get(key), edit)
        && !wasBegun(fillers.get(key), edit)) {
      return false;
    }
    if (corrected.isCutShort(fillers)
        || (type.category() == Category.VERB_TENSE
            && !isFrozen(match.construction())
            && onlyRetenses(edit, fillers))
        || (type.category() == Category.NOUN_NUM && isNounPhrase(fillers))
        || (type.category() == Category.ADJ_FORM && !asksForDegree(edit, fillers))
        || (type.category() == Category.NOUN && !bringsFixedWord(edit, fillers))
        || (type.category() == Category.VERB_SVA && !decidesNumber(fillers, key))) {
      return false;
    }
    return edit.target().isEmpty()
        ? forbids(match.construction(), type) && closesUp(fillers, edit.target().from(), type)
        : fillers.stream().anyMatch(filler -> supplies(edit, filler)) || reorders(edit, fillers);
  }

  /** "Be bad for" is not why "worst" became "bad". "Than" is why "big" became "bigger". */
  private static boolean asksForDegree(Difference edit, List<Filler> fillers) {
    return fillers.stream().anyMatch(each -> isIn(edit.target(), each) && !each.slot().isFixed())
        || fillers.stream().filter(each -> isIn(edit.target(), each)).count() != 1;
  }

  /** "Some + plural noun" is not why one noun gave way to another. */
  private static boolean bringsFixedWord(Difference edit, List<Filler> fillers) {
    return edit.target().isEmpty()
        || fillers.stream().anyMatch(each -> each.slot().isFixed() && isIn(edit.target(), each));
  }

  /** "Mobile phones" is a collocation in either number, so it is no reason for one. */
  private boolean isNounPhrase(List<Filler> fillers) {
    return fillers.stream()
        .allMatch(
            each ->
                each.slot().isFixed()
                    && NOMINAL.contains(corrected.words().get(each.head()).upos()));
  }

  /** "There were" is not why "are" became "were". A frame across clauses may be, as with "if". */
  private boolean onlyRetenses(Difference edit, List<Filler> fillers) {
    return edit.target().length() == 1
        && fillers.stream().noneMatch(each -> each.slot().equals(COMMA))
        && fillers.stream()
            .anyMatch(
                each ->
                    each.slot().level() == Level.FORM
                        && isIn(edit.target(), each)
                        && wasWritten(each, edit));
  }

  /** "There are + plural noun" is why "is" became "are". "Do not" is not why "does" became "do". */
  private boolean decidesNumber(List<Filler> fillers, int key) {
    return key != Frame.NO_KEY
        && NUMBERED.contains(corrected.words().get(fillers.get(key).head()).upos());
  }

  /** Bare grammar has a say only in a needless "to" or "be", and "have a plan" in no pronoun. */
  private static boolean forbids(Construction frame, ErrorType type) {
    return isBare(frame)
        ? VERBAL.contains(type.category())
        : !isCollocation(frame) || type.category() != Category.PRON;
  }

  /** "Used to" has no other tense. */
  private static boolean isFrozen(Construction frame) {
    return frame.association() >= 1;
  }

  private static boolean isCollocation(Construction frame) {
    return frame.slots().stream().anyMatch(slot -> slot.level() == Level.PHRASE && slot.isFixed());
  }

  private static boolean isBare(Construction frame) {
    return frame.association() < 0;
  }

  /** Whether a deletion stood between two slots that must be neighbours. */
  private boolean closesUp(List<Filler> fillers, int place, ErrorType type) {
    // An article is nothing to a frame that takes any noun phrase, and before a verb it is only a
    // stray.
    return IntStream.range(1, fillers.size())
        .filter(
            i ->
                type.category() != Category.DET
                    || couldHaveArticle(fillers.subList(i, fillers.size())))
        .anyMatch(i -> meetAt(place, fillers.get(i - 1), fillers.get(i)));
  }

  private boolean couldHaveArticle(List<Filler> rest) {
    return rest.getFirst().isParticular()
        && rest.stream()
            .filter(filler -> !filler.words().isEmpty())
            .map(filler -> corrected.words().get(filler.head()).upos())
            .dropWhile(Upos.ADV::equals)
            .limit(1)
            .noneMatch(ARTICLELESS::contains);
  }

  private static boolean meetAt(int place, Filler first, Filler second) {
    return first.words().to() <= place
        && place <= second.words().from()
        && !first.slot().equals(Slot.GAP)
        && !second.slot().equals(Slot.GAP)
        && !second.words().isEmpty();
  }

  /** Whether the edit brings a word that the frame names, or the form that it asks of a word. */
  private boolean supplies(Difference edit, Filler filler) {
    Slot slot = filler.slot();
    if (slot.level() == Level.GAP || slot.equals(COMMA) || !isIn(edit.target(), filler)) {
      return false;
    }
    if (slot.level() == Level.PHRASE || slot.level() == Level.LEMMA) {
      return slot.isFixed() && !wasWritten(filler, edit);
    }
    Slot form = corrected.labelsOf(filler.head()).getFirst();
    return indices(edit.source())
            .mapToObj(written::labelsOf)
            .noneMatch(old -> old.contains(slot) || old.contains(form))
        && (slot.isFixed() || wasWritten(filler, edit));
  }

  /**
   * Whether the edit moves words into their slots, or keeps a word that the frame names and clears
   * its way.
   */
  private boolean reorders(Difference edit, List<Filler> fillers) {
    boolean onlyMoves = edit.source().length() == edit.target().length();
    return formsOf(written, edit.source()).containsAll(formsOf(corrected, edit.target()))
        && fillers.stream()
            .anyMatch(
                each ->
                    !each.slot().equals(Slot.GAP)
                        && (onlyMoves || each.slot().isFixed())
                        && isIn(edit.target(), each));
  }

  private boolean wasWritten(Filler filler, Difference edit) {
    Word word = corrected.words().get(filler.head());
    return indices(edit.source())
        .mapToObj(written.words()::get)
        .anyMatch(
            old ->
                language.lemma(old).equals(language.lemma(word))
                    || old.form().regionMatches(true, 0, word.form(), 0, STEM));
  }

  /** Whether the writer had part of a Chinese word, such as 放 of 放在. */
  private boolean wasBegun(Filler filler, Difference edit) {
    String word = corrected.words().get(filler.head()).form();
    return Hanzi.is(word.codePointAt(0))
        && formsOf(written, edit.source()).stream().anyMatch(word::contains);
  }

  private static boolean isIn(WordRange words, Filler filler) {
    return !filler.words().isEmpty() && words.from() <= filler.head() && filler.head() < words.to();
  }

  private static List<String> formsOf(Fillers sentence, WordRange range) {
    return indices(range)
        .mapToObj(word -> sentence.words().get(word).form().toLowerCase(Locale.ROOT))
        .toList();
  }

  private static IntStream indices(WordRange range) {
    return IntStream.range(range.from(), range.to());
  }
}
