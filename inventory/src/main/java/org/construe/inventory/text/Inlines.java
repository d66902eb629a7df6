package org.construe.inventory.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.construe.inventory.text.Inline.Kind;
import org.nibor.autolink.LinkExtractor;
import org.nibor.autolink.LinkSpan;
import org.nibor.autolink.LinkType;

/** Finds code, addresses, file names and Markdown's inline marks. Every pattern is bounded. */
final class Inlines {
  private static final int LONGEST_WORD = 100;

  /** The longest run of Chinese characters without a mark. */
  private static final int LONGEST_CLAUSE = 400;

  private static final int LONGEST_LINK = 2000;
  private static final String OPENERS = "\"'‘“«([<*_";
  private static final String CLOSERS = "\"'’”»)]>*_.,;:!?";

  /** A backtick inside a word is a learner's apostrophe. */
  private static final Pattern CODE =
      Pattern.compile("(?<![\\p{L}\\p{N}`&&\\P{IsHan}])(`{1,3}+)[^`]{1,500}+\\1(?!`)");

  private static final Pattern MARKDOWN_LINK =
      Pattern.compile(
          "(!?\\[)[^\\[\\]]{0,300}+(]\\([^\\s()]{1,2000}+(?:\\([^\\s()]{0,200}+\\)[^\\s()]{0,200}+)?"
              + "(?: \"[^\"]{0,200}+\")?\\))");
  private static final Pattern EMPHASIS = Pattern.compile("\\*++|_++|~{2,}+");
  private static final Pattern DOMAIN =
      Pattern.compile("[\\w.-]+\\.(?:com|org|net|edu|gov|io|info|co\\.uk|ac\\.uk)(?:/\\S*+)?");
  private static final Pattern FILE =
      Pattern.compile(
          "(?:~|\\.{1,2})?/[\\w.-]++/\\S*+|[A-Z]:\\\\\\S*+|\\S+\\.(?i:docx?|xlsx?|pptx?|od[tsp]|pdf|rtf"
              + "|txt|md|tex|[ct]sv|json|xml|ya?ml|html?|css|js|java|py|cpp|sh|exe|jar|zip|gz|rar"
              + "|jpe?g|png|gif|svg|heic|webp|mp[34]|wav|mov|avi|epub|bak|ini|cfg|toml|sql)");

  /** Identifiers, user names and hashtags. */
  private static final Pattern NAME =
      Pattern.compile("[\\p{Alnum}.]++_\\w++(?:\\(\\)?)?|[@#]\\p{L}\\w++");

  private static final LinkExtractor LINKS = LinkExtractor.builder().build();

  private final String text;
  private final BitSet taken = new BitSet();
  private final List<Inline> found = new ArrayList<>();

  private Inlines(String text) {
    this.text = text;
  }

  /** In order, and without overlaps. */
  static List<Inline> in(String text) {
    Inlines inlines = new Inlines(text);
    if (text.contains("`")) {
      CODE.matcher(text)
          .results()
          .forEach(code -> inlines.take(code.start(), code.end(), Kind.CODE));
    }
    if (text.contains("](")) {
      inlines.findMarkdownLinks();
    }
    inlines.findInWords();
    inlines.findEndlessClauses();
    if (text.contains("*") || text.contains("_") || text.contains("~~")) {
      inlines.findEmphasis();
    }
    inlines.found.sort(Comparator.comparing(Inline::span));
    return inlines.found;
  }

  private void findMarkdownLinks() {
    Matcher link = MARKDOWN_LINK.matcher(text);
    while (link.find()) {
      if (isFree(link.start(1), link.end(1)) && isFree(link.start(2), link.end(2))) {
        take(link.start(1), link.end(1), Kind.MARKUP);
        take(link.start(2), link.end(2), Kind.MARKUP);
      }
    }
  }

  private void findInWords() {
    int start = 0;
    boolean hasSign = false;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || partsWords(text.codePointAt(i)) || taken.get(i)) {
        if (hasSign && i - start <= LONGEST_LINK) {
          findInWord(start, i);
        }
        if (i - start > LONGEST_WORD) {
          take(start, i, Kind.UNBROKEN);
        }
        start = i + 1;
        hasSign = false;
      } else if (i + 1 < text.length() && "./\\@#_".indexOf(text.charAt(i)) >= 0) {
        hasSign |= Character.isLetterOrDigit(text.charAt(i + 1));
      }
    }
  }

  private static boolean partsWords(int c) {
    return Characters.isSpace(c) || Hanzi.isUnspaced(c);
  }

  private void findEndlessClauses() {
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || !Hanzi.is(text.charAt(i))) {
        if (i - start > LONGEST_CLAUSE) {
          take(start, i, Kind.UNBROKEN);
        }
        start = i + 1;
      }
    }
  }

  private void findInWord(int from, int to) {
    int start = from;
    int end = to;
    while (start < end && OPENERS.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    while (start < end && CLOSERS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    for (LinkSpan link : LINKS.extractLinks(text.substring(start, to))) {
      Kind kind = link.getType() == LinkType.EMAIL ? Kind.MAIL : Kind.LINK;
      takeAddress(start + link.getBeginIndex(), start + link.getEndIndex(), kind);
    }
    String word = text.substring(start, end);
    if (FILE.matcher(word).matches()) {
      take(start, end, Kind.FILE);
    } else if (DOMAIN.matcher(word).matches()) {
      takeAddress(start, end, Kind.LINK);
    } else if (NAME.matcher(word).matches()) {
      take(start, end, Kind.CODE);
    }
  }

  /** Takes an address with its "mailto:" and its angle brackets. */
  private void takeAddress(int from, int end, Kind kind) {
    String scheme = "mailto:";
    int start = text.startsWith(scheme, from - scheme.length()) ? from - scheme.length() : from;
    int bracket = text.startsWith("<", start - 1) && text.startsWith(">", end) ? 1 : 0;
    take(start - bracket, end + bracket, kind);
  }

  private void findEmphasis() {
    Map<String, Integer> open = new HashMap<>();
    Matcher marks = EMPHASIS.matcher(text);
    while (marks.find()) {
      if (marks.end() - marks.start() > 3 || !isFree(marks.start(), marks.end())) {
        continue;
      }
      char before = marks.start() == 0 ? ' ' : text.charAt(marks.start() - 1);
      char after = marks.end() == text.length() ? ' ' : text.charAt(marks.end());
      Integer opening = open.get(marks.group());
      if (opening != null && !Characters.isSpace(before) && !isInWord(after)) {
        open.remove(marks.group());
        take(opening, opening + marks.group().length(), Kind.MARKUP);
        take(marks.start(), marks.end(), Kind.MARKUP);
      } else if (!isInWord(before) && !Characters.isSpace(after)) {
        open.put(marks.group(), marks.start());
      }
    }
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) && !Hanzi.is(c);
  }

  private boolean isFree(int start, int end) {
    return taken.get(start, end).isEmpty();
  }

  private void take(int start, int end, Kind kind) {
    if (isFree(start, end)) {
      taken.set(start, end);
      found.add(new Inline(new Span(start, end), kind));
    }
  }
}
