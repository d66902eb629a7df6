package org.construe.inventory.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells the line breaks that a margin forced from those that the writer meant. */
final class Wrapping {
  /** No margin is wider than this: a longer line is a whole paragraph. */
  private static final int WIDEST = 130;

  private static final int NARROWEST = 30;

  /** How much of the width a line must fill, since letters are not all equally wide on a page. */
  private static final double FULL = 0.85;

  /** A Chinese character is twice as wide as a letter. */
  private static final int NARROWEST_CHINESE = NARROWEST / 2;

  private static final int LONGEST_CHINESE_TITLE = 20;
  private static final int LONGEST_TITLE = 100;
  private static final int MOST_WORDS_IN_PLAIN_TITLE = 8;

  private static final Pattern SALUTATION =
      Pattern.compile(
          "(?i)(?:dear|hi|hello|hey|to whom|good (?:morning|afternoon|evening)|yours?|sincerely"
              + "|faithfully|(?:with |my )?(?:best|kind|warm|love|regards)|all the best|lots of love"
              + "|cheers|(?:many )?thanks|thank you|see you|take care|bye)\\b[^.!?]{0,30}+[.!?]?"
              + "[^.!?]{0,20}+");

  /** Words that cannot end a sentence, and that stay in lower case in a title. */
  private static final Set<String> MINOR_WORDS =
      Set.of(
          "a", "an", "and", "as", "at", "but", "by", "for", "from", "in", "into", "my", "of", "on",
          "or", "our", "than", "the", "to", "with");

  private final List<Line> run;
  private final int width;
  private final boolean isWrapped;

  private Wrapping(List<Line> run) {
    this.run = run;
    width = run.stream().mapToInt(line -> line.content().length()).max().orElse(0);
    isWrapped = IntStream.range(0, run.size() - 1).anyMatch(i -> breaksMidSentence(i) && isFull(i));
  }

  /** Splits lines that have no blank line between them. A list item's further lines may hang. */
  static List<List<Line>> paragraphsOf(List<Line> run, boolean isItem) {
    Wrapping wrapping = new Wrapping(run);
    List<List<Line>> paragraphs = new ArrayList<>();
    int first = 0;
    for (int i = 0; i < run.size() - 1; i++) {
      boolean hangs = isItem && first == 0 && run.get(i + 1).indent() >= run.getFirst().indent();
      if (!hangs && !wrapping.goesOnAfter(i)) {
        paragraphs.add(run.subList(first, i + 1));
        first = i + 1;
      }
    }
    paragraphs.add(run.subList(first, run.size()));
    return paragraphs;
  }

  /** Whether a paragraph is short, has no closing mark, and is capitalised or opens a text. */
  static boolean isTitle(List<Line> paragraph, boolean opensText) {
    Line last = paragraph.getLast();
    if (last.isChinese()) {
      return paragraph.size() == 1
          && last.content().length() <= LONGEST_CHINESE_TITLE
          && !last.endsSentence()
          && last.content().chars().noneMatch(c -> "，；：,;:".indexOf(c) >= 0);
    }
    if (last.span().end() - paragraph.getFirst().span().start() > LONGEST_TITLE
        || ".,:;…".indexOf(last.lastMark()) >= 0) {
      return false;
    }
    List<String> words = paragraph.stream().flatMap(line -> wordsOf(line).stream()).toList();
    boolean isCapitalised =
        words.stream().allMatch(word -> !startsInLowerCase(word) || MINOR_WORDS.contains(word));
    return !last.endsSentence()
        && !isSalutation(paragraph.getFirst())
        && (isCapitalised || (opensText && words.size() <= MOST_WORDS_IN_PLAIN_TITLE));
  }

  private boolean goesOnAfter(int i) {
    Line line = run.get(i);
    Line next = run.get(i + 1);
    if (line.isChinese() || next.isChinese()) {
      return goesOnInChinese(line, next);
    }
    if (breaksMidSentence(i)) {
      return true;
    }
    if (isSalutation(line) || isSalutation(next) || next.indent() > line.indent() || !isFull(i)) {
      return false;
    }
    boolean isClosed = line.endsSentence() || line.lastMark() == ':';
    return isClosed
        ? isWrapped
        : !isTitle(List.of(line), false) && (isWrapped || width >= 2 * NARROWEST);
  }

  /** A margin cuts Chinese anywhere, and the next line may be too short to tell its language. */
  private boolean goesOnInChinese(Line line, Line next) {
    int length = line.content().length();
    return line.isChinese()
        && next.content().codePoints().anyMatch(Hanzi::isUnspaced)
        && !line.endsSentence()
        && next.indent() <= line.indent()
        && (line.lastMark() == '，'
            || (length >= NARROWEST_CHINESE && length >= FULL * FULL * width));
  }

  private boolean breaksMidSentence(int i) {
    Line line = run.get(i);
    if (line.endsSentence() || line.lastMark() == ':' || isSalutation(line)) {
      return false;
    }
    List<String> words = wordsOf(line);
    String next = run.get(i + 1).content();
    boolean isTitleOfLongLine = next.length() > WIDEST && line.content().length() < NARROWEST;
    return MINOR_WORDS.contains(words.getLast())
        || (startsInLowerCase(next) && words.size() >= 3 && !isTitleOfLongLine);
  }

  /** Whether the next line's first word would hardly have fitted on this one. */
  private boolean isFull(int i) {
    int wanted = run.get(i).content().length() + 1 + wordsOf(run.get(i + 1)).getFirst().length();
    return NARROWEST <= width && width <= WIDEST && wanted > FULL * width;
  }

  private static boolean isSalutation(Line line) {
    if (!SALUTATION.matcher(line.content()).matches()) {
      return false;
    }
    List<String> words = wordsOf(line);
    boolean isComplete =
        line.lastMark() == ',' || words.size() <= 3 || words.getFirst().equals("Dear");
    return words.size() <= 6 && isComplete && !MINOR_WORDS.contains(words.getLast());
  }

  private static boolean startsInLowerCase(String text) {
    return !text.isEmpty() && Character.isLowerCase(text.charAt(0));
  }

  private static List<String> wordsOf(Line line) {
    return List.of(line.content().split(" ++"));
  }
}
