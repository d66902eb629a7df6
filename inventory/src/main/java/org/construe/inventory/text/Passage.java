package org.construe.inventory.text;

import java.util.BitSet;

/** A paragraph, heading or list item as the network reads it, and the way back to the original. */
public final class Passage {
  /** What a passage is. Headings and list items need not be whole sentences. */
  public enum Kind {
    PARAGRAPH,
    HEADING,
    LIST_ITEM
  }

  /**
   * Where a passage differs from its original in ways that an edit must respect.
   *
   * @param standIns the characters that stand for code, an address or a file name
   * @param markup the gaps at which Markdown, or a space in Chinese, is hidden
   * @param emoji the gaps at which an emoji is hidden; both sides of a space that took its place
   */
  record Guards(BitSet standIns, BitSet markup, BitSet emoji) {}

  /** An article, preposition or mark of this length may belong to an emoji used as a word. */
  private static final int LONGEST_LEANING_WORD = 3;

  private final String text;
  private final Kind kind;
  private final WritingSystem system;
  private final int[] starts;
  private final int[] ends;
  private final Guards guards;
  private final BitSet repairs;

  Passage(
      String text,
      Kind kind,
      WritingSystem system,
      int[] starts,
      int[] ends,
      Guards guards,
      BitSet repairs) {
    this.text = text;
    this.kind = kind;
    this.system = system;
    this.starts = starts;
    this.ends = ends;
    this.guards = guards;
    this.repairs = repairs;
  }

  /**
   * One line, with single spaces, straight quotes, composed letters, nothing invisible, and its
   * marks {@link #isRepaired repaired}. Chinese is in the simplified script, without spaces.
   */
  public String text() {
    return text;
  }

  public Kind kind() {
    return kind;
  }

  /** Latin or Han, since a block in any other is skipped. */
  public WritingSystem writingSystem() {
    return system;
  }

  /**
   * Whether a character is a mark or a space that is read as it should have been typed, and was
   * not.
   */
  public boolean isRepaired(int at) {
    return repairs.get(at);
  }

  /** Whether any of these characters stand for code, an address or a file name. */
  public boolean standsIn(Span inPassage) {
    return any(guards.standIns(), inPassage.start(), inPassage.end());
  }

  /** Where the passage came from. */
  public Span whole() {
    return original(new Span(0, text.length()));
  }

  /** Where these characters came from. A gap comes just after the character before it. */
  public Span original(Span inPassage) {
    if (!inPassage.isEmpty()) {
      return new Span(starts[inPassage.start()], ends[inPassage.end() - 1]);
    }
    int gap = inPassage.start() == 0 ? starts[0] : ends[inPassage.start() - 1];
    return new Span(gap, gap);
  }

  /**
   * Whether an edit of this span must be refused: it would change code, an address or a file name,
   * remove markup or an emoji, or lean on an emoji's place, where a word or a mark only seems to be
   * missing. Give an insertion as its empty span.
   */
  public boolean isProtected(Span inPassage) {
    int start = inPassage.start();
    int end = inPassage.end();
    boolean changesStandIn =
        inPassage.isEmpty()
            ? start > 0 && guards.standIns().get(start - 1) && guards.standIns().get(start)
            : any(guards.standIns(), start, end);
    int reach = inPassage.length() <= LONGEST_LEANING_WORD ? 1 : 0;
    return changesStandIn
        || any(guards.markup(), start + 1, end)
        || any(guards.emoji(), start + 1 - reach, end + reach)
        || (!inPassage.isEmpty() && (isEmojiSpace(start) || isEmojiSpace(end - 1)));
  }

  private boolean isEmojiSpace(int i) {
    return text.charAt(i) == ' ' && guards.emoji().get(i) && guards.emoji().get(i + 1);
  }

  private static boolean any(BitSet bits, int from, int to) {
    return from < to && !bits.get(from, to).isEmpty();
  }

  @Override
  public String toString() {
    return kind + ": " + text;
  }
}
