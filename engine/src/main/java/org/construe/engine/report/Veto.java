package org.construe.engine.report;

/** Why an edit that was found is not offered. */
public enum Veto {
  PROTECTED_TEXT("it touches code, an address, markup or an emoji"),
  PERSONAL_DICTIONARY("it changes a word of the personal dictionary"),
  SENTENCE_FORM("a heading, a list item or a line in capitals may keep its form"),
  NUMBER("it changes a number"),
  FOREIGN_TEXT("it changes text in another language"),
  UNKNOWN_WORD("it writes a word that no dictionary has"),
  REGIONAL_USAGE("what is written is right in the chosen variant"),
  NAME("it changes what looks like a name"),
  GENDER("it gives a person a gender that the writer did not"),
  NEGATION("it takes away the sentence's only negative"),
  HALF_MOVE("it takes words away, and does not move them"),
  HALF_TENSE("it changes the tense of one of two joined verbs"),
  FRAGMENT("its full stop cuts off less than a sentence"),
  DOUBLED_WORD("it writes a word again, and does not move it"),
  STRESS("the word may stand twice, for stress"),
  THRESHOLD("its confidence is under the threshold"),
  RIVAL("a likelier edit claims the same place");

  private final String reason;

  Veto(String reason) {
    this.reason = reason;
  }

  /** The veto in English words. */
  public String reason() {
    return reason;
  }
}
