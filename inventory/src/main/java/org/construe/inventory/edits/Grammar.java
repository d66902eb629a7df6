package org.construe.inventory.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Variant;
import org.construe.inventory.language.Word;
import org.construe.inventory.text.Span;

/**
 * Finds and types the differences between a sentence and its correction, by ERRANT's method: align,
 * merge, classify (Bryant, Felice and Briscoe 2017). Each language gives the rules of the stages.
 * Thread-safe.
 */
public interface Grammar {
  /** The differences in order. Making them all turns the source's words into the target's. */
  default List<Difference> differences(Sentence source, Sentence target) {
    List<AlignmentStep> steps = Alignment.of(source.words(), target.words(), this::lemma);
    var differences = new ArrayList<Difference>();
    int start = 0;
    for (int end = 1; end <= steps.size(); end++) {
      if (end == steps.size() || !mayMerge(steps.get(end - 1), steps.get(end))) {
        List<AlignmentStep> run = steps.subList(start, end);
        differences.addAll(
            run.size() == 1 ? List.of(AlignmentStep.joined(run)) : merge(source, target, run));
        start = end;
      }
    }
    return differences;
  }

  /** The dictionary form of a word. Forms of one word are aligned with each other if possible. */
  String lemma(Word word);

  /** Groups neighbouring steps, none of them a transposition, as a teacher would mark them. */
  List<Difference> merge(Sentence source, Sentence target, List<AlignmentStep> run);

  /** The type of any difference, whether or not {@link #differences} found it. */
  ErrorType classify(Sentence source, Sentence target, Difference difference);

  /** Whether the sentence is right both with and without the difference, by the usual guides. */
  default boolean isOptional(Sentence source, Sentence target, Difference difference) {
    return false;
  }

  /**
   * Whether two parts of a correction, in the sentence's order, are each wrong without the other.
   * In any language they are if a word moves from one to the other.
   */
  default boolean areBound(Sentence source, Rewording first, Rewording second) {
    return new Handover(this).isBetween(first, second);
  }

  /**
   * Whether it only puts the writer's own words in another shape: "does he live" for "lives he".
   */
  default boolean rearranges(Rewording rewording) {
    return false;
  }

  /** Whether words that do not belong in their place may belong in another. */
  default boolean mayTravel(String words) {
    return false;
  }

  /** Whether an edit would only turn what is right in this variant into another region's usage. */
  default boolean isRegional(String sentence, Span span, String replacement, Variant variant) {
    return false;
  }

  /** Whether an edit takes away words that had only to move. */
  default boolean halvesMove(String sentence, Span span, String replacement) {
    return false;
  }

  /** Whether a new full stop would cut off something less than a sentence. */
  default boolean leavesFragment(String sentence, Span span, String replacement) {
    return false;
  }

  /** Whether a change of tense would leave the verb that it is joined to in the old one. */
  default boolean halvesTense(String sentence, Span span, String replacement) {
    return false;
  }

  /** Whether an edit would only make the sentence say the opposite. */
  default boolean reverses(String sentence, Span span, String replacement) {
    return false;
  }

  /** What is sure to be right in place of each span that a rule of the language finds wrong. */
  default Map<Span, String> mendsIn(String sentence) {
    return Map.of();
  }

  /** Whether this word is all but sure to be a slip when it stands twice in a row. */
  default boolean neverDoubles(String word) {
    return false;
  }

  /** Whether this word may stand twice in a row on purpose. */
  default boolean doublesForStress(String word) {
    return false;
  }

  /** Whether a change keeps to what this language's model has a say in. */
  default boolean governs(String sentence, Span span, String replacement) {
    return true;
  }

  private static boolean mayMerge(AlignmentStep left, AlignmentStep right) {
    return left.source().to() == right.source().from()
        && left.kind() != AlignmentStep.Kind.TRANSPOSITION
        && right.kind() != AlignmentStep.Kind.TRANSPOSITION;
  }
}
