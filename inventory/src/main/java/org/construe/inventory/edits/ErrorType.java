package org.construe.inventory.edits;

/** What kind of error an edit mends, in ERRANT's scheme (Bryant, Felice and Briscoe 2017). */
public record ErrorType(Operation operation, Category category) {
  /** What is wrong with the writer's words. */
  public enum Operation {
    MISSING,
    UNNECESSARY,
    REPLACED
  }

  /** What the words are. */
  public enum Category {
    ADJ,
    ADJ_FORM,
    ADV,
    CONJ,
    CONTR,
    DET,
    MORPH,
    NOUN,
    NOUN_INFL,
    NOUN_NUM,
    NOUN_POSS,
    ORTH,
    OTHER,
    PART,
    PREP,
    PRON,
    PUNCT,
    SPELL,
    VERB,
    VERB_FORM,
    VERB_INFL,
    VERB_SVA,
    VERB_TENSE,
    WO,
    /** The Chinese particles 了, 着 and 过. */
    ASPECT,
    /** A Chinese measure word. */
    MEASURE,
    /** Any other Chinese particle, such as 的 or 吗. */
    PARTICLE
  }

  /** Reads a {@link #code()}. */
  public static ErrorType parse(String code) {
    for (Operation operation : Operation.values()) {
      if (code.startsWith(operation.name().charAt(0) + ":")) {
        return new ErrorType(operation, Category.valueOf(code.substring(2).replace(':', '_')));
      }
    }
    throw new IllegalArgumentException("Not an error type: " + code);
  }

  /** The type as ERRANT writes it, such as {@code R:VERB:SVA}. */
  public String code() {
    return operation.name().charAt(0) + ":" + category.name().replace('_', ':');
  }
}
