package org.construe.engine.explain;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.construe.inventory.language.LanguageData;

/** Sets of words that learners mix up. Each tongue says what each of the words means. */
record Confusions(List<List<String>> sets) {
  static final String NAME = "confusion";

  static Confusions of(String language) {
    return new Confusions(
        LanguageData.lines(language, "confusions.tsv").stream()
            .map(line -> List.of(line.split("\t")))
            .toList());
  }

  Optional<Reason> reason(Evidence edit) {
    return between(Evidence.fold(edit.wrong()), Evidence.fold(edit.right()));
  }

  /** The same for any forms of two different words: "said" against "told". */
  Optional<Reason> amongForms(Evidence edit, Function<String, List<String>> lemmas) {
    List<String> wrong = lemmas.apply(edit.wrong());
    List<String> right = lemmas.apply(edit.right());
    return wrong.stream()
        .filter(_ -> Collections.disjoint(wrong, right))
        .flatMap(one -> right.stream().flatMap(other -> between(one, other).stream()))
        .findFirst();
  }

  private Optional<Reason> between(String wrong, String right) {
    if (wrong.equals(right)
        || sets.stream().noneMatch(set -> set.contains(wrong) && set.contains(right))) {
      return Optional.empty();
    }
    return Optional.of(
        new Reason(
            NAME,
            Map.of(),
            Map.of("wrongMeaning", meaningOf(wrong), "rightMeaning", meaningOf(right))));
  }

  static String meaningOf(String word) {
    return "meaning." + word.replace(' ', '-');
  }
}
