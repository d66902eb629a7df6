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
record ChineseReasons(Evidence edit, String removed, String added) {
  private static final String NOUN = "n.*|vn|s|t";
  private static final String VERB = "v|vf|vn|i";

  static Optional<Reason> reason(Evidence edit) {
    Contrast contrast =
        Contrast.of(edit.source(), edit.target(), new Difference(edit.removed(), edit.added()));
    var reasons = new ChineseReasons(edit, contrast.wrong(), contrast.right());
    return reasons
        .particles()
        .or(reasons::characters)
        .or(reasons::measureWords)
        .or(reasons::smallWords)
        .or(reasons::wordOrder)
        .or(reasons::partOfWord);
  }

  private Optional<Reason> particles() {
    int noun = edit.past(edit.next(), 1, "a|b");
    boolean isDe = removed.matches("[的地得]?") && edit.rightIs(added);
    return when(
            isDe && added.equals("得") && edit.tagIs(edit.at() - 1, VERB + "|a"),
            "de-complement",
            before())
        .or(
            () ->
                when(
                    isDe && added.equals("地") && edit.tagIs(edit.next(), VERB + "|p.*"),
                    "de-adverb",
                    after()))
        .or(
            () ->
                when(
                    isDe && added.equals("的") && edit.tagIs(noun, NOUN),
                    "de-noun",
                    edit.form(noun)))
        .or(() -> when(drops("了") && follows("没|没有"), "le-after-mei"))
        .or(() -> when(drops("了") && follows("每天|每年|常常|经常|总是|一直"), "le-habit"))
        .or(() -> when(drops("了"), "le-unnecessary"))
        .or(() -> when(adds("了") && edit.tagIs(edit.next(), "w|y|"), "le-change"))
        .or(() -> when(adds("了"), "le-done"))
        .or(() -> when(added.equals("过") && edit.is(Category.ASPECT), "guo"))
        .or(() -> when(added.equals("着") && edit.is(Category.ASPECT), "zhe"))
        .or(() -> when(drops("吗") && follows("谁|什么|哪.*|怎么.*|为什么|多少|几"), "ma-question-word"));
  }

  private Optional<Reason> characters() {
    if (!edit.is(Category.SPELL)) {
      return Optional.empty();
    }
    return Optional.of(
        new Reason(
            Sounds.areAlike(removed, added) ? "same-sound" : "other-character",
            Map.of("removed", removed, "added", added, "pinyin", Sounds.pinyinOf(edit.right())),
            Map.of()));
  }

  private Optional<Reason> measureWords() {
    boolean beforeNoun = edit.is(Category.MEASURE) && edit.tagIs(edit.next(), NOUN);
    return when(removed.equals("二") && added.equals("两"), "liang")
        .or(() -> when(beforeNoun && edit.is(Operation.REPLACED), "measure-of-noun", after()))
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
                    removed.matches("是?") && added.equals("很") && edit.tagIs(edit.next(), "a"),
                    "hen",
                    after()))
        .or(
            () ->
                when(added.matches("更?") && removed.matches("很|非常|太") && follows("比"), "bi-degree"))
        .or(() -> when(drops("是") && isPredicate(edit.past(edit.next(), 1, "d")), "shi-adjective"))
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
            edit.is(Category.WO) && edit.tagIs(edit.at(), "p"),
            "order-preposition",
            edit.form(edit.at()))
        .or(
            () ->
                when(
                    edit.is(Category.WO) && edit.tagIs(edit.at(), "t"),
                    "order-time",
                    edit.form(edit.at())));
  }

  /**
   * The general reasons quote whole words, and would call all of 知道 missing where 知 was written.
   */
  private Optional<Reason> partOfWord() {
    boolean keepsSome = !edit.wrong().isEmpty() && !edit.right().isEmpty();
    return when(keepsSome && edit.is(Operation.MISSING), "longer-word", added)
        .or(() -> when(keepsSome && edit.is(Operation.UNNECESSARY), "shorter-word", removed));
  }

  private boolean adds(String character) {
    return removed.isEmpty() && added.equals(character);
  }

  /** An adjective before a noun or a number only describes it. */
  private boolean isPredicate(int word) {
    return edit.tagIs(word, "a") && !edit.tagIs(word + 1, "[nm].*|ude1");
  }

  private boolean drops(String character) {
    return added.isEmpty() && removed.equals(character);
  }

  /** Whether one of these words comes earlier in the edit's clause. */
  private boolean follows(String pattern) {
    return IntStream.iterate(edit.at() - 1, at -> at >= 0 && !edit.tagIs(at, "w"), at -> at - 1)
        .anyMatch(at -> edit.wordIs(at, pattern));
  }

  /**
   * Whether one of these words comes earlier in the sentence, as half of a pair of linking words.
   */
  private boolean answers(String pattern) {
    return IntStream.range(0, edit.at()).anyMatch(at -> edit.wordIs(at, pattern));
  }

  private String before() {
    return edit.form(edit.at() - 1);
  }

  private String after() {
    return edit.form(edit.next());
  }
}
