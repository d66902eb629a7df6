package org.construe.app.teacher.marking;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.construe.app.teacher.marking.Mark.Suggestion;
import org.construe.app.writing.Topic;
import org.construe.app.writing.Words;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Explanation;
import org.construe.inventory.constructions.Mending;
import org.construe.inventory.constructions.Phrasebook;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.Splice;

/** Gives the teacher's own correction a kind and a reason, as the engine gives the model's. */
public final class Diagnosis {
  /** It runs at each key, so a sentence longer than this is judged by a few words. */
  private static final int LONGEST_JUDGED = 600;

  /** The first change speaks for a correction of two. One of more is a rewriting. */
  private static final int MOST_DIFFERENCES = 2;

  private Diagnosis() {}

  /** The mark as the teacher's own, corrected to the typed words. */
  public static Mark of(Mark before, String typed, MarkedEssay essay) {
    return of(before.correctedTo(typed, essay.text()), essay);
  }

  /** The same for a mark that has its correction already. */
  static Mark of(Mark mark, MarkedEssay essay) {
    String text = essay.text();
    String correction = requireNonNull(mark.correction());
    Span span = mark.span();
    Span context =
        essay.sentences().stream()
            .filter(sentence -> essay.bearsOn(mark, sentence))
            .reduce(Span::union)
            .filter(sentence -> sentence.length() <= LONGEST_JUDGED)
            .orElseGet(() -> Words.around(text, Words.around(text, span)))
            .union(span);
    String corrected = new Splice(span, correction).applyTo(text, context);
    if (corrected.isBlank()
        || context.of(text).isBlank()
        || Math.max(context.length(), corrected.length()) > 2 * LONGEST_JUDGED) {
      return mark.adopted(Topic.OTHER, null);
    }
    Language language = Languages.likeliestFor(context.of(text));
    Sentence source = language.analyse(plain(context.of(text)));
    Sentence target = language.analyse(plain(corrected));
    List<Difference> differences = language.grammar().differences(source, target);
    if (differences.isEmpty() || differences.size() > MOST_DIFFERENCES) {
      return mark.adopted(Topic.OTHER, null);
    }
    ErrorType type = language.grammar().classify(source, target, differences.getFirst());
    Explanation why = Explainer.of(language).explain(source, target, differences.getFirst(), type);
    String pattern =
        new Mending(Phrasebook.of(language).frames(), source, target)
            .by(differences.getFirst(), type)
            .filter(_ -> !Explainer.blamesWordAlone(why))
            .map(mended -> mended.construction().description())
            .orElse("");
    return mark.adopted(
        Topic.of(type), new Suggestion(correction, type.code(), 1, why, List.of(), pattern));
  }

  private static String plain(String text) {
    return text.replace('’', '\'').replaceAll("\\s", " ");
  }
}
