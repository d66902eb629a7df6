package org.construe.app.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Report;
import org.construe.engine.report.Usage;
import org.construe.inventory.constructions.PatternNames;
import org.construe.inventory.text.Skipped;
import org.construe.inventory.text.Span;

/** A report for people: each edit under its {@code file:line:column}, shown in its sentence. */
final class TextReport {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\n|\r");
  private static final int REACH = 120;
  private static final String BOLD = "1";
  private static final String FAINT = "2";
  private static final String RED = "31";
  private static final String GREEN = "32";
  private static final String YELLOW = "33";

  private record Entry(int offset, String lines) {}

  private final CheckedFile file;
  private final String text;
  private final boolean colour;

  private final int[] lineStarts;

  TextReport(CheckedFile file, boolean colour) {
    this.file = file;
    this.text = file.report().text();
    this.colour = colour;

    this.lineStarts =
        IntStream.concat(
                IntStream.of(0), LINE_END.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  String write() {
    Report report = file.report();
    var entries = new ArrayList<Entry>();
    report.edits().forEach(edit -> entries.add(entry(edit)));
    report.flagsWithoutEdit().forEach(flag -> entries.add(entry(flag)));
    entries.addAll(skips());
    return inOrder(entries);
  }

  /** Only what was not checked, for output that has no place to say so. */
  String writeSkips() {
    return inOrder(skips());
  }

  private List<Entry> skips() {
    return file.report().skipped().stream().collect(groupingBy(Skipped::reason)).values().stream()
        .map(this::entry)
        .toList();
  }

  private static String inOrder(List<Entry> entries) {
    return entries.stream()
        .sorted(Comparator.comparingInt(Entry::offset))
        .map(Entry::lines)
        .collect(joining());
  }

  private Entry entry(Edit edit) {
    String type = paint(FAINT, "(" + edit.type().code() + ")");
    String message = Terminal.printable(edit.explanation().reason()) + " " + type;
    Entry entry = entry(edit.span(), message, change(edit.original(), edit.replacement()));
    Usage mended = edit.construction();
    return mended == null ? entry : new Entry(entry.offset(), entry.lines() + patternLine(mended));
  }

  private String patternLine(Usage usage) {
    String example = usage.examples().isEmpty() ? "" : " (“" + usage.examples().getFirst() + "”)";
    return "    "
        + paint(FAINT, PatternNames.told(file.tongue(), usage.description()) + example)
        + "\n";
  }

  private Entry entry(Flag flag) {
    String doubt = "[" + paint(YELLOW, visible(flag.span().of(text)) + " ?") + "]";
    String message =
        flag.isMisspelt()
            ? Terminal.printable(flag.explanation().reason())
            : file.tongue().phrase("tongue", "doubt").orElseThrow();
    return entry(flag.span(), message, doubt);
  }

  private Entry entry(List<Skipped> alike) {
    Skipped first = alike.getFirst();
    String others = alike.size() == 1 ? "" : " (and " + (alike.size() - 1) + " more)";
    String message = paint(FAINT, "Not checked: " + first.reason() + others);
    return new Entry(first.span().start(), place(first.span().start()) + " " + message + "\n");
  }

  private Entry entry(Span span, String message, String marked) {
    Span sentence = file.report().sentenceAround(span);
    Span shown = span.widened(REACH, sentence, text);
    String line =
        (shown.start() > sentence.start() ? "…" : "")
            + flowing(text.substring(shown.start(), span.start()))
            + marked
            + flowing(text.substring(span.end(), shown.end()))
            + (shown.end() < sentence.end() ? "…" : "");
    return new Entry(span.start(), place(span.start()) + " " + message + "\n    " + line + "\n");
  }

  /** The change in brackets. The space that comes or goes with a word stays outside them. */
  private String change(String from, String to) {
    if (!from.isEmpty() && !to.isEmpty()) {
      return "[" + paint(RED, visible(from)) + " → " + paint(GREEN, visible(to)) + "]";
    }
    String changed = from + to;
    boolean bare = changed.isBlank();
    String words = visible(bare ? changed : changed.strip());
    return (!bare && !changed.equals(changed.stripLeading()) ? " [" : "[")
        + (from.isEmpty() ? paint(GREEN, "+" + words) : paint(RED, "-" + words))
        + (!bare && !changed.equals(changed.stripTrailing()) ? "] " : "]");
  }

  private String place(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    int column = text.codePointCount(lineStarts[line], offset);
    return paint(
        BOLD, Terminal.printable(file.name()) + ":" + (line + 1) + ":" + (column + 1) + ":");
  }

  private static String visible(String words) {
    return words.isBlank() ? "␣".repeat(words.length()) : flowing(words);
  }

  private static String flowing(String words) {
    return Terminal.printable(words).replaceAll(" +", " ");
  }

  private String paint(String style, String words) {
    return colour ? "\u001b[" + style + "m" + words + "\u001b[0m" : words;
  }
}
