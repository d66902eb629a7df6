package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.inventory.chinese.Contrast;
import org.construe.inventory.chinese.Sounds;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;

/**
 * The reasons for Chinese edits, each from the characters that differ and the words beside them.
 */
record ChineseReasons(Change change, String removed, String added) {
  private static final String NOUN = "n.*|vn|s|t";
  private static final String VERB = "v|vf|vn|i";

  static Optional<Reason> reason(Change change) {
    Contrast contrast =
        Contrast.of(
            change.source(), change.target(), new Difference(change.removed(), change.added()));
    var reasons = new ChineseReasons(change, contrast.wrong(), contrast.right());
    return reasons
        .particles()
        .or(reasons::characters)
        .or(reasons::measureWords)
        .or(reasons::smallWords)
        .or(reasons::wordOrder)
        .or(reasons::partOfWord);
  }

  private Optional<Reason> particles() {
    boolean isDe = removed.matches("[的地得]?") && change.rightIs(added);
    return when(
            isDe && added.equals("得") && change.tagIs(change.at() - 1, VERB + "|a"),
            "de-complement",
            before())
        .or(
            () ->
                when(
                    isDe && added.equals("地") && change.tagIs(change.next(), VERB + "|p.*"),
                    "de-adverb",
                    after()))
        .or(
            () ->
                when(
                    isDe && added.equals("的") && change.tagIs(change.next(), NOUN),
                    "de-noun",
                    after()))
        .or(() -> when(drops("了") && follows("没|没有"), "le-after-mei"))
        .or(() -> when(drops("了") && follows("每天|每年|常常|经常|总是|一直"), "le-habit"))
        .or(() -> when(drops("了"), "le-unnecessary"))
        .or(() -> when(adds("了") && change.tagIs(change.next(), "w|y|"), "le-change"))
        .or(() -> when(adds("了"), "le-done"))
        .or(() -> when(added.equals("过") && change.is(Category.ASPECT), "guo"))
        .or(() -> when(added.equals("着") && change.is(Category.ASPECT), "zhe"))
        .or(() -> when(drops("吗") && follows("谁|什么|哪.*|怎么.*|为什么|多少|几"), "ma-question-word"));
  }

  private Optional<Reason> characters() {
    if (!change.is(Category.SPELL)) {
      return Optional.empty();
    }
    return Optional.of(
        new Reason(
            Sounds.areAlike(removed, added) ? "same-sound" : "other-character",
            Map.of("removed", removed, "added", added, "pinyin", Sounds.pinyinOf(change.right()))));
  }

  private Optional<Reason> measureWords() {
    boolean beforeNoun = change.is(Category.MEASURE) && change.tagIs(change.next(), NOUN);
    return when(removed.equals("二") && added.equals("两"), "liang")
        .or(() -> when(beforeNoun && change.is(Operation.REPLACED), "measure-of-noun", after()))
        .or(() -> when(drops("们") && follows("很多|许多|一些|几|.*个"), "men-with-number"));
  }

  private Optional<Reason> smallWords() {
    return when(added.equals("都") && answers("每.*|所有|任何|无论|不管"), "dou")
        .or(() -> when(added.equals("就") && answers("如果|要是|只要"), "jiu"))
        .or(() -> when(added.equals("才") && answers("只有"), "cai"))
        .or(() -> when(added.matches("但是?|可是|却") && answers("虽然|尽管"), "although-but"))
        .or(() -> when(added.equals("所以") && answers("因为"), "because-so"))
        .or(
            () ->
                when(
                    removed.matches("是?") && added.equals("很") && change.tagIs(change.next(), "a"),
                    "hen",
                    after()))
        .or(
            () ->
                when(
                    drops("是") && isPredicate(change.past(change.next(), 1, "d")), "shi-adjective"))
        .or(
            () ->
                when(
                    added.matches("[上里中]") && removed.isEmpty() && follows("在|从"),
                    "position-word",
                    before()))
        .or(() -> when(removed.equals("不") && added.matches("没有?"), "mei"))
        .or(() -> when(removed.matches("没有?") && added.equals("不"), "bu"));
  }

  private Optional<Reason> wordOrder() {
    return when(
            change.is(Category.WO) && change.tagIs(change.at(), "p"),
            "order-preposition",
            change.form(change.at()))
        .or(
            () ->
                when(
                    change.is(Category.WO) && change.tagIs(change.at(), "t"),
                    "order-time",
                    change.form(change.at())));
  }

  /**
   * The general reasons quote whole words, and would call all of 知道 missing where 知 was written.
   */
  private Optional<Reason> partOfWord() {
    boolean keepsSome = !change.wrong().isEmpty() && !change.right().isEmpty();
    return when(keepsSome && change.is(Operation.MISSING), "longer-word", added)
        .or(() -> when(keepsSome && change.is(Operation.UNNECESSARY), "shorter-word", removed));
  }

  private boolean adds(String character) {
    return removed.isEmpty() && added.equals(character);
  }

  /** An adjective before a noun or a number only describes it. */
  private boolean isPredicate(int word) {
    return change.tagIs(word, "a") && !change.tagIs(word + 1, "[nm].*|ude1");
  }

  private boolean drops(String character) {
    return added.isEmpty() && removed.equals(character);
  }

  /** Whether one of these words comes earlier in the edit's clause. */
  private boolean follows(String pattern) {
    return IntStream.iterate(change.at() - 1, at -> at >= 0 && !change.tagIs(at, "w"), at -> at - 1)
        .anyMatch(at -> change.wordIs(at, pattern));
  }

  /**
   * Whether one of these words comes earlier in the sentence, as half of a pair of linking words.
   */
  private boolean answers(String pattern) {
    return IntStream.range(0, change.at()).anyMatch(at -> change.wordIs(at, pattern));
  }

  private String before() {
    return change.form(change.at() - 1);
  }

  private String after() {
    return change.form(change.next());
  }
}
