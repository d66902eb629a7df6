package org.construe.app.teacher.marking;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.construe.app.teacher.marking.Mark.Verdict;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.Splice;

/**
 * A teacher who wants exactly the gold corrections, and the keys that it takes to reach them from
 * the proposed marks. A click or a drag counts as three keys.
 */
final class KeyCount {
  private static final int CLICK = 3;

  /** Corrections with more characters than this between them cannot come to the same. */
  private static final int FARTHEST_ALIKE = 20;

  /** How marks are decided and added. */
  enum Keys {
    /** Typing corrects, one key accepts the sure marks, and guesses are on offer. */
    TYPING,
    /** Version 0.1.0: a key for each mark, and a key to open the form. */
    LETTERS
  }

  private final Keys keys;
  private final String text;
  private final List<Mark> wanted;
  private MarkedEssay essay;
  private int count;

  KeyCount(MarkedEssay proposed, List<Mark> gold, Keys keys) {
    this.keys = keys;
    essay = proposed;
    text = proposed.text();
    wanted = new ArrayList<>(gold);
    count = proposed.marks().stream().anyMatch(this::goesWithTheRest) ? 1 : 0;
    List<Mark> wrong = proposed.marks().stream().filter(mark -> !accept(mark)).toList();
    List<Mark> useless = wrong.stream().filter(mark -> !mend(mark)).toList();
    wanted.forEach(this::addByHand);
    // A correction in a mark's place has rejected it already.
    useless.stream().filter(essay.marks()::contains).forEach(mark -> count += reach(mark) + 1);
  }

  int count() {
    return count;
  }

  MarkedEssay marked() {
    return essay;
  }

  /** Whether each correction, made alone, gives the same words and signs. */
  static boolean agree(Mark one, Mark other, String text) {
    Span both = one.span().union(other.span());
    if (one.correction() == null
        || both.length() > one.span().length() + other.span().length() + FARTHEST_ALIKE) {
      return false;
    }
    var part = new Span(Math.max(0, both.start() - 1), Math.min(text.length(), both.end() + 1));
    return plain(made(one, text, part)).equals(plain(made(other, text, part)));
  }

  private static String made(Mark mark, String text, Span part) {
    return new Splice(mark.span(), requireNonNull(mark.correction())).applyTo(text, part);
  }

  static String plain(String text) {
    return text.replaceAll("[’´`]", "'")
        .replaceAll("[^\\p{L}\\p{N}]", " $0 ")
        .replaceAll("[\\s\\h]+", " ")
        .strip();
  }

  static String made(Mark mark, String text) {
    return text.substring(0, mark.span().start())
        + mark.correction()
        + text.substring(mark.span().end());
  }

  private boolean accept(Mark mark) {
    return settle(mark, mark, goesWithTheRest(mark) ? 0 : 1);
  }

  /** Takes a guess, or types over the mark's words, if that gives a gold correction. */
  private boolean mend(Mark mark) {
    Mark guess = mark.withNextGuess();
    for (int presses = 1; keys == Keys.TYPING && guess.isGuess(); presses++) {
      if (settle(
          mark,
          guess.correctedTo(requireNonNull(guess.correction()), text),
          reach(mark) + presses + 1)) {
        return true;
      }
      guess = guess.withNextGuess();
    }
    for (Mark gold : wanted) {
      String typed = typedFor(gold);
      // To delete a mark's words takes its form: F2 or E, Backspace and Enter.
      int cost = typed.isEmpty() ? 3 : form() + typed.length() + 1;
      if (settle(mark, mark.correctedTo(typed, text), reach(mark) + cost)) {
        return true;
      }
      // The caret stands before the mark in hand, one arrow key from the gap there.
      boolean isGapBefore =
          gold.span().isEmpty() && mark.origin() == Origin.UNDERLINE && gold.clashesWith(mark);
      if (isGapBefore && settle(mark, gold, 1 + cost)) {
        return true;
      }
    }
    return false;
  }

  private boolean settle(Mark proposed, Mark written, int cost) {
    Optional<Mark> gold = wanted.stream().filter(each -> agree(written, each, text)).findFirst();
    gold.ifPresent(
        found -> {
          wanted.remove(found);
          essay = essay.without(proposed).plus(written.with(Verdict.ACCEPTED));
          count += cost;
        });
    return gold.isPresent();
  }

  private void addByHand(Mark gold) {
    int typed = typedFor(gold).length();
    count += CLICK + (keys == Keys.TYPING && typed == 0 ? 1 : form() + Math.max(1, typed) + 1);
    essay = essay.plus(gold);
  }

  private static String typedFor(Mark gold) {
    return requireNonNull(gold.correction()).strip();
  }

  private boolean goesWithTheRest(Mark mark) {
    return keys == Keys.TYPING && mark.origin().isSure();
  }

  /** Stepping passes over a sure mark once it is accepted, so a wrong one takes a click. */
  private int reach(Mark mark) {
    return goesWithTheRest(mark) ? CLICK : 0;
  }

  private int form() {
    return keys == Keys.LETTERS ? 1 : 0;
  }
}
