package org.construe.app.marking;

import org.construe.inventory.edits.ErrorType;

/** A kind of error as teachers name it, with the code that they write in the margin. */
public enum Topic {
  ARTICLES("Art", "Articles and determiners"),
  TENSE("T", "Tense"),
  AGREEMENT("SV", "Subject and verb"),
  VERB_FORM("VF", "Verb form"),
  PREPOSITIONS("Prep", "Prepositions"),
  NUMBER("Pl", "Singular and plural"),
  PRONOUNS("Pro", "Pronouns and possessives"),
  WORD_FORM("WF", "Word form"),
  WORD_CHOICE("WW", "Word choice"),
  WORD_ORDER("WO", "Word order"),
  LINKING("Link", "Linking words"),
  SPELLING("Sp", "Spelling"),
  CAPITALS("C", "Capitals and spaces"),
  PUNCTUATION("P", "Punctuation"),
  OTHER("Ph", "Phrasing");

  private final String code;
  private final String title;

  Topic(String code, String title) {
    this.code = code;
    this.title = title;
  }

  public String code() {
    return code;
  }

  public String title() {
    return title;
  }

  static Topic of(ErrorType type) {
    return switch (type.category()) {
      case DET -> ARTICLES;
      // "Buyed" belongs to the lesson on the past tense.
      case VERB_TENSE, VERB_INFL -> TENSE;
      case VERB_SVA -> AGREEMENT;
      case VERB_FORM -> VERB_FORM;
      case PREP, PART -> PREPOSITIONS;
      case NOUN_NUM, NOUN_INFL -> NUMBER;
      case PRON, NOUN_POSS -> PRONOUNS;
      case MORPH, ADJ_FORM -> WORD_FORM;
      case NOUN, VERB, ADJ, ADV -> WORD_CHOICE;
      case WO -> WORD_ORDER;
      case CONJ -> LINKING;
      case SPELL -> SPELLING;
      case ORTH -> CAPITALS;
      case PUNCT, CONTR -> PUNCTUATION;
      case OTHER -> OTHER;
    };
  }
}
