package org.construe.engine.checking;

import java.util.List;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Variant;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Language;

/**
 * A sentence with all the amendments made that are sure enough to show. Each is explained against
 * this, since the errors beside it would mislead the tagger.
 */
record FairCopy(List<Amendment> made, Sentence corrected) {
  static FairCopy of(Sentence sentence, List<Amendment> made, Language language) {
    String text = Amendment.applyAll(made, sentence.text());
    Sentence tagged = made.isEmpty() ? sentence : made.getFirst().revision().target();
    return new FairCopy(made, text.equals(tagged.text()) ? tagged : language.analyse(text));
  }

  /** An amendment's revision, with this copy for its target if the same words stand here. */
  Revision revisionOf(Amendment amendment) {
    Revision own = amendment.revision();
    if (!made.contains(amendment)) {
      return own;
    }
    List<Word> added = own.target().words(own.difference().target());
    int offset = own.endOfWordBefore() + growthBefore(amendment);
    int from = wordsBefore(offset);
    var range = new WordRange(from, from + added.size());
    return range.to() <= corrected.words().size()
            && isBetweenWords(offset)
            && formsOf(corrected.words(range)).equals(formsOf(added))
        ? new Revision(own.source(), corrected, new Difference(own.difference().source(), range))
        : own;
  }

  /**
   * Words of this copy in the writer's own spelling, since a respelling may be withheld or refused.
   * That is only for a word that stands once, and was no other word before.
   */
  String asSpelt(String words, Speller speller) {
    return made.stream()
        .filter(
            each -> each.type().category() == Category.SPELL && each.replacement().equals(words))
        .filter(
            each ->
                words.length() > 1
                    && corrected.words().stream().filter(word -> word.form().equals(words)).count()
                        == 1)
        .filter(each -> !speller.accepts(each.original(), Variant.ANY))
        .map(Amendment::original)
        .findFirst()
        .orElse(words);
  }

  /** Chinese is cut afresh, so the two sides of a deletion may have become one word. */
  private boolean isBetweenWords(int offset) {
    return corrected.words().stream()
        .noneMatch(word -> word.span().start() < offset && offset < word.span().end());
  }

  private int growthBefore(Amendment amendment) {
    return made.subList(0, made.indexOf(amendment)).stream()
        .mapToInt(earlier -> earlier.change().growth())
        .sum();
  }

  private int wordsBefore(int offset) {
    return (int) corrected.words().stream().filter(word -> word.span().end() <= offset).count();
  }

  private static List<String> formsOf(List<Word> words) {
    return words.stream().map(Word::form).toList();
  }
}
