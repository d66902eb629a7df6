package org.construe.training.scoring;

import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.training.corpus.Detokeniser;
import org.jspecify.annotations.Nullable;

/**
 * How a proofreader did on one sentence of a corpus.
 *
 * @param number its place in the corpus, from 1
 * @param reference the first annotator's correction, as ordinary text
 * @param byType ERRANT's counts, under its codes
 */
public record Outcome(
    int number, String source, String reference, SortedMap<String, Scores> byType) {
  private static final int BATCH = 16;

  /** What can become of an edit. */
  public enum Result {
    HIT,
    FALSE_ALARM,
    MISS;

    public int countIn(Scores scores) {
      return switch (this) {
        case HIT -> scores.tp();
        case FALSE_ALARM -> scores.fp();
        case MISS -> scores.fn();
      };
    }
  }

  /**
   * Every sentence's outcome, in order. They are checked a few at a time, as they are asked for.
   */
  public static Stream<Outcome> of(Gold gold, Trial trial) {
    return IntStream.range(0, Math.ceilDiv(gold.size(), BATCH))
        .boxed()
        .flatMap(batch -> batch(gold, batch * BATCH, trial));
  }

  /**
   * Whether it has an edit with this result and of this type. A null result is any, and a type may
   * be a whole code, a part of one such as {@code VERB} or {@code M}, or empty.
   */
  public boolean has(@Nullable Result result, String type) {
    String wanted = ":" + type.toUpperCase(Locale.ROOT) + ":";
    return (result == null && type.isEmpty())
        || byType.entrySet().stream()
            .filter(each -> type.isEmpty() || (":" + each.getKey() + ":").contains(wanted))
            .anyMatch(each -> result == null || result.countIn(each.getValue()) > 0);
  }

  private static Stream<Outcome> batch(Gold all, int from, Trial trial) {
    Gold gold = all.between(from, Math.min(all.size(), from + BATCH));
    List<Hypothesis> hypotheses = trial.correct(gold);
    return IntStream.range(0, gold.size())
        .mapToObj(
            i -> {
              GoldSentence sentence = gold.sentences().get(i);
              return new Outcome(
                  from + i + 1,
                  sentence.plain().text(),
                  Detokeniser.detokenise(sentence.references().getFirst()).text(),
                  Evaluation.usual(gold.between(i, i + 1), List.of(hypotheses.get(i))).byType());
            });
  }
}
