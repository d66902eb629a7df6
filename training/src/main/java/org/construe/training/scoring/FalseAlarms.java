package org.construe.training.scoring;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.construe.inventory.ConstrueException;
import org.construe.training.corpus.Corpora;
import org.construe.training.corpus.Detokeniser;

/**
 * How often correct sentences are troubled.
 *
 * @param changed the sentences that get an edit
 * @param underlined those that get an edit or a flag
 */
public record FalseAlarms(int sentences, int changed, int underlined) {
  /** The lines of files of correct sentences, without the blank ones. */
  public static List<String> sentencesIn(List<Path> files) {
    List<String> sentences =
        files.stream()
            .flatMap(file -> Corpora.lines(file).stream())
            .filter(line -> !line.isBlank())
            .toList();
    if (sentences.isEmpty()) {
      throw new ConstrueException(files.getFirst() + " is empty.");
    }
    return sentences;
  }

  public static FalseAlarms of(List<String> sentences, Trial trial) {
    List<Findings> findings = trial.check(sentences);
    long changed = findings.stream().filter(line -> !line.edits().isEmpty()).count();
    long clean =
        findings.stream().filter(line -> line.edits().isEmpty() && line.flags().isEmpty()).count();
    return new FalseAlarms(sentences.size(), (int) changed, sentences.size() - (int) clean);
  }

  /** Judges a system's output. Spaces are not compared, so it may be tokenised or not. */
  public static FalseAlarms of(List<String> sentences, Path hypothesis) {
    List<List<String>> output = Gold.tokenised(hypothesis, sentences.size());
    long changed =
        IntStream.range(0, sentences.size())
            .filter(
                i ->
                    !String.join("", output.get(i))
                        .equals(String.join("", Detokeniser.tokensOf(sentences.get(i)))))
            .count();
    return new FalseAlarms(sentences.size(), (int) changed, (int) changed);
  }

  public double percentChanged() {
    return 100.0 * changed / sentences;
  }

  public double percentUnderlined() {
    return 100.0 * underlined / sentences;
  }
}
