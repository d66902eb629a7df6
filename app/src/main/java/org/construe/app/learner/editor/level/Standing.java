package org.construe.app.learner.editor.level;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.construe.app.learner.editor.suggestions.Finding;
import org.construe.app.learner.editor.suggestions.Suggestion;
import org.construe.app.writing.Words;
import org.construe.engine.report.Level;

/**
 * A draft's estimated level, and what would lift it.
 *
 * @param commonest the open suggestions of the kind that has most; empty if there are none
 */
public record Standing(Level level, List<Finding> commonest, WordLevels words) {
  static Standing of(Level level, String text, List<Suggestion> open) {
    List<Finding> commonest =
        open.stream()
            .map(Suggestion::finding)
            .filter(Finding::hasCorrection)
            .collect(
                groupingBy(
                    finding -> finding.explanation().heading(),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values()
            .stream()
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of());
    Set<String> doubted =
        open.stream()
            .flatMap(each -> Words.folded(each.finding().excerpt().original()).stream())
            .collect(Collectors.toSet());
    return new Standing(level, commonest, WordLevels.in(text, doubted));
  }
}
