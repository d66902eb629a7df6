package org.construe.training.noise;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.language.Language;
import org.construe.training.corpus.Pair;

/**
 * The errors that every textbook warns of, in equal numbers. A learner corpus has each of them only
 * a few dozen times, and so does {@link Noise}, which is too few for the network to learn the rule.
 */
public final class Drills {
  private static final int PAIRS_A_DRILL = 100;

  private final Language language;
  private final List<Drill> drills;

  public Drills(Language language) {
    this.language = language;
    String resource = "/org/construe/assets/" + language.code() + "/drills.txt";
    try (InputStream in = Drills.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw new ConstrueException("No drills for the language " + language.code());
      }
      drills =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .map(Drill::parse)
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Pairs with one error each: for every drill, from the first sentences that have a place. */
  public List<Pair> madeIn(List<String> sentences, RandomGenerator random) {
    var pairs = new ArrayList<Pair>();
    int[] made = new int[drills.size()];
    for (String sentence : sentences) {
      Site whole = Site.wholeOf(language.analyse(sentence));
      String spelt = Drill.spelt(whole);
      for (int i = 0; i < made.length; i++) {
        if (made[i] < PAIRS_A_DRILL) {
          for (String wrong : drills.get(i).madeIn(whole, spelt, random).stream().toList()) {
            pairs.add(new Pair(wrong, sentence));
            made[i]++;
          }
        }
      }
    }
    return pairs;
  }
}
