package org.construe.app.teacher.marking;

import java.util.List;
import org.construe.app.writing.Topic;
import org.construe.app.writing.Words;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Explanation;
import org.construe.engine.report.Flag;
import org.construe.inventory.constructions.PatternNames;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.WritingSystem;
import org.jspecify.annotations.Nullable;

/**
 * Something written on an essay, or proposed for it.
 *
 * @param correction what replaces the span, if the mark says so; it starts as the suggestion
 * @param code one of the teacher's own, which stands in for the topic's
 * @param suggestion the correction that was proposed or written, with its reason
 * @param comment the teacher's words, or none
 */
public record Mark(
    Kind kind,
    Origin origin,
    Span span,
    Topic topic,
    @Nullable Code code,
    @Nullable String correction,
    @Nullable Suggestion suggestion,
    String comment,
    Verdict verdict) {

  /** What a mark says of its words. */
  public enum Kind {
    ERROR,
    PRAISE,
    COMMENT
  }

  /** What the teacher decided. Only accepted marks reach the pupil. */
  public enum Verdict {
    PENDING,
    SKIPPED,
    ACCEPTED,
    REJECTED
  }

  /**
   * A correction and its reason. An underline's replacement is the words themselves.
   *
   * @param type ERRANT's code, or empty for an underline
   * @param guesses other replacements, the likeliest first
   * @param pattern the name of the pattern that it mends, or empty
   */
  public record Suggestion(
      String replacement,
      String type,
      double confidence,
      Explanation explanation,
      List<String> guesses,
      String pattern) {
    public Suggestion {
      // A mark gives only the reason, and the library keeps no more.
      explanation = new Explanation("", "", explanation.reason(), "", "", explanation.key());
      // Stepping through them finds its place by the words, so none may stand twice.
      guesses = guesses.stream().distinct().filter(guess -> !guess.equals(replacement)).toList();
    }

    String reasonIn(Tongue tongue) {
      String reason = explanation.in(tongue).reason();
      return pattern.isEmpty() ? reason : reason + " " + PatternNames.told(tongue, pattern);
    }
  }

  static Mark suggested(Edit edit, Origin origin) {
    var suggestion =
        new Suggestion(
            edit.replacement(),
            edit.type().code(),
            edit.confidence(),
            edit.explanation(),
            edit.alternatives(),
            edit.construction() == null ? "" : edit.construction().description());
    Topic topic = Topic.of(edit.type());
    return new Mark(
        Kind.ERROR,
        origin,
        edit.span(),
        topic,
        null,
        edit.replacement(),
        suggestion,
        "",
        Verdict.PENDING);
  }

  static Mark underlining(Flag flag, String text) {
    var doubt =
        new Suggestion(
            flag.span().of(text), "", flag.probability(), flag.explanation(), flag.guesses(), "");
    return new Mark(
        Kind.ERROR,
        Origin.UNDERLINE,
        flag.span(),
        flag.isMisspelt() ? Topic.SPELLING : Topic.OTHER,
        null,
        null,
        doubt,
        "",
        Verdict.PENDING);
  }

  /** One of the teacher's own, which needs no approval. */
  public static Mark own(Kind kind, Span span, Topic topic, String comment) {
    return new Mark(kind, Origin.OWN, span, topic, null, null, null, comment, Verdict.ACCEPTED);
  }

  public Mark with(Verdict verdict) {
    return new Mark(kind, origin, span, topic, code, correction, suggestion, comment, verdict);
  }

  public Mark with(Topic topic, String comment) {
    return new Mark(kind, origin, span, topic, code, correction, suggestion, comment, verdict);
  }

  /** With one of the teacher's codes, or with its topic's again. */
  public Mark coded(@Nullable Code code) {
    return new Mark(kind, origin, span, topic, code, correction, suggestion, comment, verdict);
  }

  /** Saying that its words are wrong, but not what would be right. */
  public Mark uncorrected() {
    return replacing(span, null);
  }

  /** As the teacher's own, with the reason for its correction if there is one. */
  Mark adopted(Topic topic, @Nullable Suggestion reasoned) {
    return new Mark(kind, Origin.OWN, span, topic, code, correction, reasoned, comment, verdict);
  }

  /** The same mark, to be decided afresh in another place. */
  Mark proposedAt(Span place, Origin origin) {
    return new Mark(
        kind, origin, place, topic, code, correction, suggestion, comment, Verdict.PENDING);
  }

  /** With the next of its guesses as its correction. After the last it is as it was proposed. */
  public Mark withNextGuess() {
    if (suggestion == null || suggestion.guesses().isEmpty()) {
      return this;
    }
    List<String> guesses = suggestion.guesses();
    int next = correction == null ? 0 : guesses.indexOf(correction) + 1;
    String first = origin == Origin.UNDERLINE ? null : suggestion.replacement();
    return replacing(span, next < guesses.size() ? guesses.get(next) : first);
  }

  /** Whether its correction is a guess, which has no reason yet. */
  public boolean isGuess() {
    return suggestion != null && correction != null && suggestion.guesses().contains(correction);
  }

  /**
   * This mark with the words that the teacher typed as its correction, and the spaces that they
   * need. No words means that the span is deleted.
   */
  public Mark correctedTo(String typed, String text) {
    String words = typed.strip();
    Span core = span.stripped(text);
    if (!core.isEmpty() && !words.isEmpty()) {
      return narrowedTo(core, words, text);
    }
    if (core.isEmpty() && words.isEmpty()) {
      return replacing(span, "");
    }
    boolean spaceBefore =
        core.start() == 0 || Character.isWhitespace(text.charAt(core.start() - 1));
    boolean wordAfter =
        core.end() < text.length() && Character.isLetterOrDigit(text.charAt(core.end()));
    Span replaced = core;
    if (words.isEmpty()) {
      if (spaceBefore && text.startsWith(" ", core.end())) {
        replaced = new Span(core.start(), core.end() + 1);
      } else if (!wordAfter && text.startsWith(" ", core.start() - 1)) {
        replaced = new Span(core.start() - 1, core.end());
      } else if (partsWords(core, text)) {
        words = " ";
      }
    } else if (Character.isLetterOrDigit(words.charAt(0))) {
      String space = WritingSystem.of(words).space();
      words = (spaceBefore ? "" : space) + words + (wordAfter ? space : "");
    } else if (wordAfter && text.startsWith(" ", core.start() - 1)) {
      replaced = new Span(core.start() - 1, core.start() - 1);
    }
    return replacing(replaced, words);
  }

  /** Whether a mark with no space beside it is all that stands between two English words. */
  private static boolean partsWords(Span mark, String text) {
    return mark.start() > 0
        && text.substring(mark.start() - 1, Math.min(mark.end() + 1, text.length()))
            .matches("\\p{IsLatin}[,;:]\\p{IsLatin}");
  }

  /** Leaves out the words that stay, so that one typed before its neighbour lands in the gap. */
  private Mark narrowedTo(Span core, String right, String text) {
    String wrong = core.of(text);
    int head = Words.sharedAtStart(wrong, right);
    int tail = Words.sharedAtEnd(wrong.substring(head), right.substring(head));
    return replacing(
        new Span(core.start() + head, core.end() - tail),
        right.substring(head, right.length() - tail));
  }

  private Mark replacing(Span span, @Nullable String correction) {
    return new Mark(kind, origin, span, topic, code, correction, suggestion, comment, verdict);
  }

  /** The teacher's own code, or else the topic's. */
  public Code shownCode() {
    return code == null ? new Code(topic.code(), topic.title()) : code;
  }

  public boolean isApproved() {
    return verdict == Verdict.ACCEPTED;
  }

  public boolean isUndecided() {
    return verdict == Verdict.PENDING || verdict == Verdict.SKIPPED;
  }

  /** The reason, as long as the correction is still the one that it explains. */
  public String reason(Tongue tongue) {
    boolean explains =
        suggestion != null
            && !suggestion.type().isEmpty()
            && suggestion.replacement().equals(correction);
    return suggestion != null && explains ? suggestion.reasonIn(tongue) : "";
  }

  /** Words are not offered for praise twice, nor where they touch an error that still stands. */
  public boolean rulesOutPraiseOf(Span words) {
    return kind == Kind.ERROR
        ? verdict != Verdict.REJECTED && span.touches(words)
        : isApproved() && span.equals(words);
  }

  /** Whether both are errors in the same place, so that only one can stand. */
  public boolean clashesWith(Mark other) {
    return kind == Kind.ERROR
        && other.kind == Kind.ERROR
        && (span.overlaps(other.span)
            || span.equals(other.span)
            || fillsGapOf(other)
            || other.fillsGapOf(this)
            || repeatsWordOf(other)
            || other.repeatsWordOf(this));
  }

  /** Whether it adds the word that a correction beside it has on that side: "have a" and "a". */
  private boolean repeatsWordOf(Mark other) {
    if (correction == null || !addsWord() || other.correction == null || other.span.isEmpty()) {
      return false;
    }
    String added = correction.strip();
    int behind = span.start() - other.span.end();
    int ahead = other.span.start() - span.start();
    return ((behind == 0 || behind == 1) && other.correction.endsWith(" " + added))
        || ((ahead == 0 || ahead == 1) && other.correction.startsWith(added + " "));
  }

  /** A gap has a place on each side of its space, and is underlined on the word after it. */
  private boolean fillsGapOf(Mark other) {
    int distance = other.span.start() - span.start();
    return span.isEmpty()
        && (distance == 0 || distance == 1)
        && ((other.origin == Origin.UNDERLINE && !other.isApproved())
            || (addsWord() && other.addsWord()));
  }

  private boolean addsWord() {
    return span.isEmpty() && correction != null && correction.matches(" \\p{L}.*|\\p{L}.* ");
  }

  /** The characters to underline: the marked words, or the space of a gap if it has one. */
  public Span placeIn(String text) {
    Span words = span.stripped(text);
    if (!span.isEmpty()) {
      return words.isEmpty() ? span : words;
    }
    int gap = span.start();
    return text.startsWith(" ", gap)
        ? new Span(gap, gap + 1)
        : text.startsWith(" ", gap - 1) ? new Span(gap - 1, gap) : span;
  }

  /** The words to name it by: those marked, or the word beside a gap. */
  public Span anchorIn(String text) {
    return Words.underline(text, span, topic == Topic.PUNCTUATION);
  }

  /**
   * What this suggestion shares with its like in other essays. A spelling is the same anywhere, but
   * an article or a comma only before the same word.
   */
  public String likenessIn(String text) {
    String original = span.of(text).strip();
    String proposed = suggestion == null ? "" : suggestion.replacement().strip();
    boolean lexical =
        origin == Origin.UNDERLINE || topic == Topic.SPELLING || topic == Topic.WORD_CHOICE;
    String context =
        lexical && !original.isEmpty() && !proposed.isEmpty()
            ? ""
            : String.join(" ", Words.folded(Words.after(text, span.end()).of(text)));
    return String.join("\t", original, proposed, context);
  }
}
