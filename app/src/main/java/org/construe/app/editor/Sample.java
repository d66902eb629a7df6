package org.construe.app.editor;

import org.construe.app.workspace.Strings;

/**
 * An essay with mistakes in it, to try Construe on. It does not count in the learner's progress.
 */
final class Sample {
  static final String TEXT = Strings.beside(Sample.class).get("sample.text");

  private static final String OPENING = TEXT.substring(0, TEXT.indexOf(' ', TEXT.indexOf('\n')));

  private Sample() {}

  /** Whether a text began as the sample, however it has been corrected since. */
  static boolean is(String text) {
    return text.startsWith(OPENING);
  }
}
