package org.construe.engine.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.construe.inventory.text.WritingSystem;

/**
 * The decoder copies only forwards, so it moves a word by deleting it and writing it again. Either
 * half alone would break the sentence, and this makes them one change.
 */
final class Moves {
  /** How far, in letters, a word may travel and still count as moved. */
  static final int LONGEST_MOVE = 32;

  private Moves() {}

  /** The changes, which are in order, with the halves of each move joined. */
  static List<Change> joinedIn(String sentence, List<Change> changes) {
    return Change.joined(changes, (first, second) -> moveOf(sentence, first, second));
  }

  /**
   * Where a word has just gone, an alternative that puts it back beats the decoder's own choice.
   */
  private static Optional<Change> moveOf(String sentence, Change first, Change second) {
    String between = first.gapTo(second, sentence);
    if (WritingSystem.lettersIn(between) > LONGEST_MOVE) {
      return Optional.empty();
    }
    return Stream.concat(Stream.of(second.replacement()), second.alternatives().stream())
        .map(words -> new Change(second.span(), words, second.confidence()))
        .filter(other -> handsOver(sentence, first, other) || handsOver(sentence, other, first))
        .findFirst()
        .map(other -> of(sentence, first, other));
  }

  /** Two halves as one change, as sure as their geometric mean. */
  static Change of(String sentence, Change first, Change second) {
    return new Change(
        first.span().union(second.span()),
        first.replacement() + first.gapTo(second, sentence) + second.replacement(),
        Math.sqrt(first.confidence() * second.confidence()),
        List.of(),
        true);
  }

  /** Whether one change does nothing but take out the words that the other puts in. */
  private static boolean handsOver(String sentence, Change taker, Change giver) {
    String had = taker.span().of(sentence);
    List<String> taken = surplus(had, taker.replacement());
    return !taken.isEmpty()
        && surplus(taker.replacement(), had).isEmpty()
        && taken.equals(surplus(giver.replacement(), giver.span().of(sentence)));
  }

  /** The words of one text that another lacks. */
  private static List<String> surplus(String text, String other) {
    var words = new ArrayList<>(Scraps.in(text));
    Scraps.in(other).forEach(words::remove);
    return words;
  }
}
