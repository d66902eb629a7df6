package org.construe.app.teacher.marking;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.construe.app.writing.Topic;
import org.construe.app.writing.Words;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WordCount;

/**
 * An error that the teacher corrected, with enough of its neighbours to know it again. A
 * misspelling is wrong anywhere, but "of" only after "depend", and "a" only before "apple".
 *
 * @param before the text that must come before the wrong words, and {@code after} after them
 */
public record Slip(Mark mark, String before, String wrong, String after) {
  private static final Pattern NO_WORD = Pattern.compile("R:(SPELL|\\w+:INFL)");

  /** The slips that the teacher corrected in an essay. */
  public static List<Slip> in(MarkedEssay essay) {
    return essay.errors().stream().flatMap(mark -> of(mark, essay.text()).stream()).toList();
  }

  /** The slip of a mark, if the teacher wrote its correction. */
  public static Optional<Slip> of(Mark mark, String text) {
    if (mark.origin() != Origin.OWN || mark.correction() == null) {
      return Optional.empty();
    }
    Span span = mark.span();
    String before = Words.before(text, span.start()).of(text);
    String wrong = span.of(text);
    String after = Words.after(text, span.end()).of(text);
    boolean swapsWords = !WordCount.wordsIn(wrong).isEmpty() && !mark.correction().isBlank();
    Mark.Suggestion reasoned = mark.suggestion();
    if (swapsWords
        && (WordCount.wordsIn(wrong).size() > 2
            || (reasoned != null && NO_WORD.matcher(reasoned.type()).matches()))) {
      return Optional.of(new Slip(mark, "", wrong, ""));
    }
    Slip slip =
        switch (swapsWords ? mark.topic() : Topic.OTHER) {
          case PREPOSITIONS, AGREEMENT, NUMBER, VERB_FORM, TENSE, WORD_FORM ->
              new Slip(mark, before, wrong, before.isEmpty() ? after : "");
          case ARTICLES, WORD_CHOICE -> new Slip(mark, after.isEmpty() ? before : "", wrong, after);
          default -> new Slip(mark, before, wrong, after);
        };
    return Optional.of(slip).filter(each -> WordCount.wordsIn(each.words()).size() > 1);
  }

  /**
   * The essay with the correction proposed wherever it has these slips in the pupil's own words.
   */
  public static MarkedEssay proposedIn(MarkedEssay essay, List<Slip> slips, Brief brief) {
    List<Mark> found = slips.stream().flatMap(slip -> slip.marksIn(essay)).toList();
    if (found.isEmpty()) {
      return essay;
    }
    var exemptions = new Exemptions(essay.essay(), brief);
    return essay.proposing(found.stream().filter(mark -> !exemptions.cover(mark.span())).toList());
  }

  private Stream<Mark> marksIn(MarkedEssay essay) {
    String text = essay.text();
    Pattern pattern =
        Pattern.compile(
            "(?iu:%s)(%s)(?iu:%s)"
                .formatted(Pattern.quote(before), Pattern.quote(wrong), Pattern.quote(after)));
    return pattern
        .matcher(text)
        .results()
        .filter(found -> !Words.isInside(text, found.start()) && !Words.isInside(text, found.end()))
        .map(found -> markAt(new Span(found.start(1), found.end(1)), essay))
        .filter(this::isSameChoice);
  }

  /** The teacher's comment was written to one pupil, and a reason speaks of its own sentence. */
  private Mark markAt(Span place, MarkedEssay essay) {
    return Diagnosis.of(mark.proposedAt(place, Origin.RECURRING), essay)
        .with(mark.topic(), "")
        .proposedAt(place, Origin.RECURRING);
  }

  /**
   * The noun that decides a choice may lie past the next word: "make good homework", "good tea".
   */
  private boolean isSameChoice(Mark other) {
    return mark.topic() != Topic.WORD_CHOICE
        || mark.reason(Tongue.ENGLISH).equals(other.reason(Tongue.ENGLISH));
  }

  private String words() {
    return before + wrong + after;
  }
}
