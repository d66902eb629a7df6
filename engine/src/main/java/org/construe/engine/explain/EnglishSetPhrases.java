package org.construe.engine.explain;

import static java.util.stream.Collectors.toUnmodifiableSet;
import static org.construe.engine.explain.Reason.because;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.Lexicon;
import org.construe.inventory.language.LanguageData;

/** Inside an English set phrase, the rules for articles, prepositions and number do not decide. */
record EnglishSetPhrases(Evidence edit) {
  private static final int LONGEST = 5;
  private static final Set<String> PHRASES =
      LanguageData.lines("en", "set-phrases.txt").stream()
          .flatMap(line -> Stream.of(line.split(", ")))
          .collect(toUnmodifiableSet());

  static Optional<Reason> reason(Evidence edit) {
    return nameFor(edit)
        .flatMap(name -> new EnglishSetPhrases(edit).phrase().flatMap(cue -> because(name, cue)));
  }

  private static Optional<String> nameFor(Evidence edit) {
    if (edit.wrongIs("(an?|the)?") && edit.rightIs("(an?|the)?")) {
      boolean onlySounds = edit.wrongIs("an?") && edit.rightIs("an?");
      return Optional.of(edit.rightIs("") ? "no-article-in-set-phrase" : "a-in-set-phrase")
          .filter(_ -> !onlySounds && !edit.is(Category.ORTH));
    }
    if (edit.is(Category.NOUN) && edit.is(Operation.REPLACED) && edit.added().length() == 1) {
      return Optional.of("noun-in-set-phrase");
    }
    // "All days" may be meant for "every day".
    if (edit.is(Category.NOUN_NUM) && !edit.wrongIs("days")) {
      return Optional.of("number-in-set-phrase");
    }
    return Optional.of("set-phrase")
        .filter(_ -> edit.is(Category.PREP, Category.PART) && !edit.is(Operation.UNNECESSARY));
  }

  /** The longest that holds the edit. A gap counts only between two of its words. */
  private Optional<String> phrase() {
    int margin = edit.added().isEmpty() ? 1 : 0;
    return IntStream.iterate(LONGEST, length -> length > 1, length -> length - 1)
        .boxed()
        .flatMap(
            length ->
                IntStream.rangeClosed(edit.next() + margin - length, edit.at() - margin)
                    .filter(from -> from >= 0 && isPhrase(from, from + length))
                    .mapToObj(from -> edit.text(from, from + length)))
        .findFirst();
  }

  /** "In the end zone" and "all day trips" only start as set phrases do. */
  private boolean isPhrase(int from, int to) {
    String rest = " " + Evidence.fold(edit.text(from + 1, to));
    String first = Evidence.fold(edit.form(from));
    boolean goesOn =
        edit.tagIs(to - 1, "NN.*|JJ.?")
            && edit.tagIs(to, "NN.*|JJ|POS|HYPH")
            && from > 0
            && to - from < 4;
    // In "an effect on the way we live", the word before has chosen the preposition.
    boolean isChosen =
        from == edit.at()
            && EnglishPrepositions.chooses(edit.form(from - 1), first)
            && edit.tagIs(from - 1, "NNS?");
    return to <= edit.length()
        && !goesOn
        && !isChosen
        && !edit.wordIs(to, "off")
        && (!edit.added().isEmpty() || edit.isWriters(from))
        && Stream.concat(Stream.of(first), Lexicon.shared().lemmas(first).stream())
            .anyMatch(word -> PHRASES.contains(word + rest));
  }
}
