package org.construe.engine.checking;

import java.util.List;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Span;

/** A sentence, the same with one change made, and the words in which the two differ. */
record Revision(Sentence source, Sentence target, Difference difference) {
  /** Cuts a change into revisions of whole words, as small as can each be accepted alone. */
  static List<Revision> of(Change change, Sentence source, Language language, Grammar grammar) {
    String changed = change.applyTo(source.text());
    if (changed.equals(source.text())) {
      return List.of();
    }
    Sentence target = language.revise(source, change.span(), change.replacement());
    if (!change.whole()) {
      List<Revision> parts =
          grammar.differences(source, target).stream()
              .map(part -> new Revision(source, target, part))
              .toList();
      List<Change> edits = parts.stream().map(Revision::asChange).toList();
      if (Change.withoutConflicts(edits).equals(edits)
          && Change.applyAll(edits, source.text()).equals(changed)) {
        return parts;
      }
    }
    return List.of(new Revision(source, target, outermost(source, target)));
  }

  /** The characters that differ: whole words, and a space only where one comes or goes. */
  Change asChange() {
    Span from = around(source, difference.source());
    Span to = around(target, difference.target());
    String text = source.text();
    int start = from.start();
    int end = from.end();
    String replacement = to.of(target.text());
    if (start < end && text.charAt(start) == ' ' && replacement.startsWith(" ")) {
      start++;
      replacement = replacement.substring(1);
    }
    if (start < end && text.charAt(end - 1) == ' ' && replacement.endsWith(" ")) {
      end--;
      replacement = replacement.substring(0, replacement.length() - 1);
    }
    // The tagger parts "ca" from "n't", but a reader sees one word.
    String original = text.substring(start, end);
    int left = start;
    int right = end;
    while ((joins(original, 0) || joins(replacement, 0)) && joins(text, left - 1)) {
      left--;
    }
    while ((joins(original, original.length() - 1) || joins(replacement, replacement.length() - 1))
        && joins(text, right)) {
      right++;
    }
    return new Change(
        new Span(left, right),
        text.substring(left, start) + replacement + text.substring(end, right),
        1);
  }

  /** Where, in the source, the last word before the difference ends. */
  int endOfWordBefore() {
    return around(source, difference.source()).start();
  }

  /** Whether a character is a Latin letter, or an apostrophe before one. */
  private static boolean joins(String text, int at) {
    return isLatin(text, at)
        || (at >= 0
            && text.startsWith("'", at)
            && isLatin(text, at + 1)
            && (at == 0 || isLatin(text, at - 1)));
  }

  private static boolean isLatin(String text, int at) {
    return at >= 0
        && at < text.length()
        && Character.UnicodeScript.of(text.charAt(at)) == Character.UnicodeScript.LATIN;
  }

  /** From the end of the word before the range to the start of the word after it. */
  private static Span around(Sentence sentence, WordRange range) {
    List<Word> words = sentence.words();
    return new Span(
        range.from() == 0 ? 0 : words.get(range.from() - 1).span().end(),
        range.to() == words.size()
            ? sentence.text().length()
            : words.get(range.to()).span().start());
  }

  /** All from the first word that differs, in its letters or its place, to the last. */
  private static Difference outermost(Sentence source, Sentence target) {
    List<Word> a = source.words();
    List<Word> b = target.words();
    int growth = target.text().length() - source.text().length();
    int most = Math.min(a.size(), b.size());
    int head = 0;
    while (head < most && same(a.get(head), b.get(head), 0)) {
      head++;
    }
    int tail = 0;
    while (tail < most - head
        && same(a.get(a.size() - 1 - tail), b.get(b.size() - 1 - tail), growth)) {
      tail++;
    }
    if (head + tail == a.size() && a.size() == b.size()) { // only a space has come or gone
      head = Math.max(0, head - 1);
      tail = Math.max(0, tail - 1);
    }
    return new Difference(
        new WordRange(head, a.size() - tail), new WordRange(head, b.size() - tail));
  }

  private static boolean same(Word a, Word b, int shift) {
    return a.form().equals(b.form()) && a.span().start() + shift == b.span().start();
  }
}
