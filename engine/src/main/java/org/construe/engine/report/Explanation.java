package org.construe.engine.report;

import java.util.function.UnaryOperator;
import org.construe.inventory.language.Tongue;
import org.jspecify.annotations.Nullable;

/**
 * What a learner is told about an edit. It is in English until {@link #in} is called.
 *
 * @param title the kind of error in everyday words, such as "Subject and verb"
 * @param hint a nudge that does not give the answer away
 * @param reason one plain sentence on why, in the writer's own words where possible
 * @param wrongExample a sentence with the same error, or empty
 * @param rightExample that sentence, corrected
 * @param key what the title, hint and reason say, in no language; none if they are only text
 */
public record Explanation(
    String title,
    String hint,
    String reason,
    String wrongExample,
    String rightExample,
    @Nullable ExplanationKey key) {

  /** One that is only text, and so reads the same in every tongue. */
  public Explanation(
      String title, String hint, String reason, String wrongExample, String rightExample) {
    this(title, hint, reason, wrongExample, rightExample, null);
  }

  public static Explanation of(ExplanationKey key, String wrongExample, String rightExample) {
    Tongue english = Tongue.ENGLISH;
    return new Explanation(
        key.title(english).orElseThrow(),
        key.hint(english).orElseThrow(),
        key.reason(english).orElseThrow(),
        wrongExample,
        rightExample,
        key);
  }

  /** Its text for a reader. Whatever this release has no phrase for keeps the text that it has. */
  public Explanation in(Tongue tongue) {
    return key == null || tongue.equals(Tongue.ENGLISH)
        ? this
        : new Explanation(
            key.title(tongue).orElse(title),
            key.hint(tongue).orElse(hint),
            key.reason(tongue).orElse(reason),
            wrongExample,
            rightExample);
  }

  /** What explanations with the same title share, in whatever tongue they are read. */
  public String heading() {
    return key == null ? title : key.heading();
  }

  /** With the neighbouring words that decide it changed, and the rest as it was. */
  public Explanation withCue(UnaryOperator<String> change) {
    return key == null ? this : of(key.withCue(change), wrongExample, rightExample);
  }

  /** With all its text, and the words that it quotes, put into another script. */
  public Explanation respelled(UnaryOperator<String> script) {
    return new Explanation(
        script.apply(title),
        script.apply(hint),
        script.apply(reason),
        script.apply(wrongExample),
        script.apply(rightExample),
        key == null ? null : key.respelled(script));
  }
}
