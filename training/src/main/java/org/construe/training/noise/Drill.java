package org.construe.training.noise;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.inventory.english.Lexicon;

/**
 * One kind of error, made on purpose wherever a correct sentence allows it. The assets' {@code
 * drills.txt} describes the notation.
 *
 * @param place matches a sentence as {@link #spelt} gives it
 * @param rewrites what may be written in place of the words in brackets
 */
record Drill(Pattern place, List<String> rewrites) {
  private static final Pattern SLOT = Pattern.compile("^(\\[?)(.*?)(?:<(.+)>)?(]?)$");
  private static final Pattern REFERENCE = Pattern.compile("\\{(\\d)(?::(\\w+))?}");

  static Drill parse(String line) {
    String[] sides = line.split(" +-> *", -1);
    String place = Stream.of(sides[0].split(" ")).map(Drill::regexOf).collect(Collectors.joining());
    return new Drill(Pattern.compile(place), List.of(sides[1].split(" */ *", -1)));
  }

  /** Each word as a space, its form in lower case, a tab, its tag and a line end. */
  static String spelt(Site whole) {
    return IntStream.range(0, whole.length())
        .mapToObj(i -> " " + whole.form(i) + "\t" + whole.tag(i) + "\n")
        .collect(Collectors.joining());
  }

  /** The sentence with this error, if it has a place for it. */
  Optional<String> madeIn(Site whole, String spelt, RandomGenerator random) {
    Matcher found = place.matcher(spelt);
    if (!found.find()) {
      return Optional.empty();
    }
    Site site =
        whole.at(wordsBefore(spelt, found.start("site")), wordsBefore(spelt, found.end("site")));
    String words =
        REFERENCE
            .matcher(rewrites.get(random.nextInt(rewrites.size())))
            .replaceAll(reference -> Matcher.quoteReplacement(wordOf(reference, site)));
    var draft = new Draft(whole);
    return draft.replace(site, words) ? Optional.of(draft.text()) : Optional.empty();
  }

  private static String wordOf(MatchResult reference, Site site) {
    var word = site.words().get(Integer.parseInt(reference.group(1)) - 1);
    String tag = reference.group(2);
    Lexicon lexicon = Lexicon.shared();
    return tag == null
        ? Draft.midSentence(word)
        : lexicon.forms(lexicon.lemma(word), tag).stream()
            .findFirst()
            .orElse(Draft.midSentence(word));
  }

  private static int wordsBefore(String spelt, int offset) {
    return (int) spelt.chars().limit(offset).filter(c -> c == '\n').count();
  }

  private static String regexOf(String slot) {
    if (slot.equals("^")) {
      return slot;
    }
    if (slot.equals("…")) {
      return "(?:.*\n){0,6}?";
    }
    MatchResult parts = SLOT.matcher(slot).results().findFirst().orElseThrow();
    return (parts.group(1).isEmpty() ? "" : "(?<site>")
        + " (?:%s)\t(?:%s)\n"
            .formatted(
                parts.group(2).isEmpty() ? ".*" : parts.group(2),
                parts.group(3) == null ? ".*" : parts.group(3))
        + (parts.group(4).isEmpty() ? "" : ")");
  }
}
