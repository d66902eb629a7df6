package org.construe.training.scoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * GLEU as JFLEG uses it (Napoles et al. 2016): n-gram precision against a reference, less the
 * n-grams that are left from the source though the reference changed them.
 */
public final class Gleu {
  private static final int ORDER = 4;

  /** Ten times as many as the official script makes, for a steadier mean. */
  private static final int DRAWS = 5_000;

  private static final long SEED = 1;

  /** What one sentence adds to the corpus's counts, given one of its references. */
  private record Counts(int referenceLength, int[] rewarded) {}

  private Gleu() {}

  /** A percentage: the mean over seeded draws of one reference for each sentence. */
  public static double of(Gold gold, List<Hypothesis> hypotheses) {
    var choices = new ArrayList<List<Counts>>();
    long[] proposed = new long[ORDER];
    for (int i = 0; i < gold.size(); i++) {
      GoldSentence sentence = gold.sentences().get(i);
      List<String> hypothesis = hypotheses.get(i).tokens();
      choices.add(
          sentence.references().stream()
              .map(reference -> counts(sentence.tokens(), hypothesis, reference))
              .toList());
      for (int n = 0; n < ORDER; n++) {
        proposed[n] += Math.max(0, hypothesis.size() - n);
      }
    }
    var random = new Random(SEED);
    double sum = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      sum +=
          score(
              choices.stream().map(counts -> counts.get(random.nextInt(counts.size()))).toList(),
              proposed);
    }
    return 100 * sum / DRAWS;
  }

  private static double score(List<Counts> sentences, long[] proposed) {
    double logPrecision = 0;
    for (int n = 0; n < ORDER; n++) {
      long rewarded = 0;
      for (Counts sentence : sentences) {
        rewarded += sentence.rewarded()[n];
      }
      if (rewarded == 0) {
        return 0;
      }
      logPrecision += Math.log((double) rewarded / proposed[n]) / ORDER;
    }
    double referenceLength = sentences.stream().mapToLong(Counts::referenceLength).sum();
    return Math.exp(Math.min(0, 1 - referenceLength / proposed[0]) + logPrecision);
  }

  private static Counts counts(
      List<String> source, List<String> hypothesis, List<String> reference) {
    int[] rewarded = new int[ORDER];
    for (int n = 1; n <= ORDER; n++) {
      Map<List<String>, Integer> inSource = ngrams(source, n);
      Map<List<String>, Integer> inReference = ngrams(reference, n);
      int balance = 0;
      for (var ngram : ngrams(hypothesis, n).entrySet()) {
        Integer wanted = inReference.get(ngram.getKey());
        balance +=
            wanted != null
                ? Math.min(ngram.getValue(), wanted)
                : -Math.min(ngram.getValue(), inSource.getOrDefault(ngram.getKey(), 0));
      }
      rewarded[n - 1] = Math.max(0, balance);
    }
    return new Counts(reference.size(), rewarded);
  }

  private static Map<List<String>, Integer> ngrams(List<String> tokens, int n) {
    var counts = new HashMap<List<String>, Integer>();
    for (int i = 0; i + n <= tokens.size(); i++) {
      counts.merge(tokens.subList(i, i + n), 1, Integer::sum);
    }
    return counts;
  }
}
