package org.construe.training.noise;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.construe.training.corpus.Pair;

/**
 * One kind of error, made on purpose wherever a correct sentence allows it.
 *
 * @param place matches a {@link Carrier} as it is spelt, with a group for each slot that is
 *     rewritten
 * @param rewrites what may be written in place of those slots
 * @param weight how many ordinary drills it counts for
 */
record Drill(Pattern place, List<Rewrite> rewrites, int weight) {
  /** A correct sentence, spelt for matching. */
  record Carrier(Site whole, String spelt) {
    /**
     * A line end, then for each word a space, its form in lower case, a tab, its tag and a line
     * end.
     */
    Carrier(Site whole) {
      this(
          whole,
          IntStream.range(0, whole.length())
              .mapToObj(i -> " " + whole.form(i) + "\t" + whole.tag(i) + "\n")
              .collect(Collectors.joining("", "\n", "")));
    }

    private Site between(int start, int end) {
      return whole.at(wordsBefore(start), wordsBefore(end));
    }

    private int wordsBefore(int offset) {
      return (int) spelt.chars().limit(offset).filter(c -> c == '\t').count();
    }
  }

  /** The sentence with this error at one of its places, if it has any. */
  Optional<Pair> madeIn(Carrier carrier, RandomGenerator random) {
    Matcher matcher = place.matcher(carrier.spelt());
    if (!matcher.find()) {
      return Optional.empty();
    }
    List<MatchResult> places = matcher.reset().results().toList();
    MatchResult found = places.get(random.nextInt(places.size()));
    List<Site> slots =
        IntStream.rangeClosed(1, found.namedGroups().size())
            .mapToObj(DrillNotation::groupOf)
            .map(slot -> carrier.between(found.start(slot), found.end(slot)))
            .toList();
    Site whole = carrier.whole();
    Site site = whole.at(slots.getFirst().from(), slots.getLast().to());
    var draft = new NoisySentence(whole);
    return rewrites
        .get(random.nextInt(rewrites.size()))
        .of(slots, random)
        .filter(words -> draft.replace(site, words))
        .map(_ -> new Pair(draft.text(), whole.sentence().text()));
  }
}
