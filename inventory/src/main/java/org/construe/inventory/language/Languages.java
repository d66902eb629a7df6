package org.construe.inventory.language;

import org.construe.inventory.ConstrueException;
import org.construe.inventory.english.English;

/** The languages that Construe reads. */
public final class Languages {
  private static final Language ENGLISH = new English();

  private Languages() {}

  /** The one shared instance for an ISO 639-1 code. Its tagger loads when it is first needed. */
  public static Language of(String code) {
    if (code.equals(ENGLISH.code())) {
      return ENGLISH;
    }
    throw new ConstrueException("Construe does not know the language \"" + code + "\". Use en.");
  }
}
