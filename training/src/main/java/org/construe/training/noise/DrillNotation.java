package org.construe.training.noise;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.inventory.english.Lexicon;
import org.construe.inventory.language.LanguageData;
import org.construe.inventory.packs.Language;

/** Reads the lines of a {@code drills.txt}. The English one describes the notation. */
final class DrillNotation {
  private static final Pattern DEFINITION = Pattern.compile("([%@]\\w+) = (.+)");
  private static final String TOPIC = "= ";
  private static final Pattern DRILL = Pattern.compile("(.+?) +-> *(.*?)(?: *×(\\d+))?");
  private static final Pattern WORD = Pattern.compile("(.*?)(?:<(.+)>([?*+]?))?");
  private static final Pattern CLASS = Pattern.compile("%\\w+");
  private static final Pattern LEMMA = Pattern.compile("~([a-z]+)");
  private static final List<String> INFLECTIONS = List.of("VBZ", "VBD", "VBN", "VBG", "NNS");

  private final Map<String, String> definitions = new HashMap<>();

  private DrillNotation() {}

  /** The drills of each topic, in the order of the lines. */
  static Map<String, List<Drill>> topicsOf(Language language) {
    var notation = new DrillNotation();
    var topics = new LinkedHashMap<String, List<Drill>>();
    for (String line : LanguageData.lines(language.code(), "drills.txt")) {
      Matcher definition = DEFINITION.matcher(line);
      if (definition.matches()) {
        notation.define(definition.group(1), definition.group(2));
      } else if (line.startsWith(TOPIC)) {
        topics.put(line.substring(TOPIC.length()), new ArrayList<>());
      } else {
        topics.sequencedValues().getLast().add(notation.drillOf(line));
      }
    }
    return topics;
  }

  /** The name of the group that holds one of the slots in brackets, counted from 1. */
  static String groupOf(int slot) {
    return "slot" + slot;
  }

  private void define(String name, String meaning) {
    String regex =
        name.startsWith("%")
            ? formsOf(meaning)
            : Stream.of(meaning.split(" / ")).map(this::rowOf).collect(joining("|"));
    definitions.put(name, "(?:" + regex + ")");
  }

  private Drill drillOf(String line) {
    MatchResult parts = whole(DRILL, line);
    return new Drill(
        Pattern.compile("\n" + rowOf(parts.group(1))),
        Stream.of(parts.group(2).split(" */ *", -1)).map(Rewrite::new).toList(),
        parts.group(3) == null ? 1 : Integer.parseInt(parts.group(3)));
  }

  private String rowOf(String row) {
    var regex = new StringBuilder();
    int rewritten = 0;
    boolean inBrackets = false;
    for (String slot : row.split(" ")) {
      inBrackets |= slot.startsWith("[");
      String bare = slotOf(slot.replaceAll("^\\[|]$", ""));
      regex.append(inBrackets ? "(?<" + groupOf(++rewritten) + ">" + bare + ")" : bare);
      inBrackets &= !slot.endsWith("]");
    }
    return regex.toString();
  }

  private String slotOf(String slot) {
    if (slot.startsWith("@")) {
      return meaningOf(slot);
    }
    MatchResult word = whole(WORD, slot);
    return switch (slot) {
      case "^" -> "(?<=\\A\n)";
      case "$" -> "\\z";
      case "…" -> "(?: .*\n){0,6}?";
      default ->
          "(?: (?:%s)\t(?:%s)\n)%s"
              .formatted(
                  word.group(1).isEmpty() ? "[^\t]*" : formsOf(word.group(1)),
                  Objects.requireNonNullElse(word.group(2), ".*"),
                  Objects.requireNonNullElse(word.group(3), ""));
    };
  }

  private String formsOf(String forms) {
    String inflected = LEMMA.matcher(forms).replaceAll(lemma -> inflectionsOf(lemma.group(1)));
    return CLASS
        .matcher(inflected)
        .replaceAll(name -> Matcher.quoteReplacement(meaningOf(name.group())));
  }

  private static String inflectionsOf(String lemma) {
    return Stream.concat(
            Stream.of(lemma),
            INFLECTIONS.stream().flatMap(tag -> Lexicon.shared().forms(lemma, tag).stream()))
        .distinct()
        .collect(joining("|", "(?:", ")"));
  }

  private String meaningOf(String name) {
    return Objects.requireNonNull(definitions.get(name), name + " is used before it is defined");
  }

  private static MatchResult whole(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("Not a drill: " + text);
    }
    return matcher;
  }
}
