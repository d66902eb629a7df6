package org.construe.inventory.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.construe.inventory.text.Span;

/**
 * Finds where sentences end. Learners often start one in lower case, so after a full stop the word
 * before it decides, and not the word after.
 */
final class SentenceSplitter {
  private static final String CLOSERS = "\"'’”»)]";
  private static final String OPENERS = "\"'‘“«([";

  /** Words that are capitalised only at the start of a sentence. */
  private static final Set<String> STARTERS =
      Abbreviations.words(
          """
          A About After All Also Although An And Another As At Because Before But Do Finally For He
          Her Here His How However If In It Its Many Moreover Most My Now On One Our She Since So Some
          That The Their Then There Therefore These They This Those To We What When Where While Why
          You Your
          """);

  private SentenceSplitter() {}

  static List<Span> sentencesIn(String text) {
    List<Span> words = Tokeniser.wordsIn(text);
    List<Span> sentences = new ArrayList<>();
    int first = 0;
    int mark = 0;
    for (int i = 0; i < words.size(); i++) {
      Span word = words.get(i);
      boolean closes =
          i > 0
              && words.get(i - 1).end() == word.start()
              && word.of(text).chars().allMatch(c -> CLOSERS.indexOf(c) >= 0);
      mark = closes ? mark : i;
      boolean isNumbering = mark == first + 1 && words.get(first).of(text).matches("\\d{1,2}");
      if (i + 1 == words.size()
          || (word.end() < words.get(i + 1).start()
              && !isNumbering
              && ends(words.get(mark).of(text), closes, wordAfter(text, words, i)))) {
        sentences.add(words.get(first).union(word));
        first = i + 1;
      }
    }
    return sentences;
  }

  private static String wordAfter(String text, List<Span> words, int i) {
    String next = words.get(i + 1).of(text);
    return OPENERS.contains(next) && i + 2 < words.size() ? words.get(i + 2).of(text) : next;
  }

  private static boolean ends(String mark, boolean isClosed, String next) {
    char last = mark.charAt(mark.length() - 1);
    if (".!?…".indexOf(last) < 0 || ".,;:!?)]".indexOf(next.charAt(0)) >= 0) {
      return false;
    }
    boolean isCapital = Character.isUpperCase(next.charAt(0));
    if (last == '…' || mark.endsWith("..")) {
      return isCapital && !next.equals("I");
    }
    if (last == '.' && mark.length() > 1) {
      String abbreviation = mark.substring(0, mark.length() - 1);
      boolean startsWithI = next.equals("I") && Character.isLowerCase(mark.charAt(0));
      return !Abbreviations.leadsOn(abbreviation) && (STARTERS.contains(next) || startsWithI);
    }
    // "Why?" she asked.
    return !isClosed || (isCapital && (last == '.' || STARTERS.contains(next)));
  }
}
