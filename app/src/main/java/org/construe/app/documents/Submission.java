package org.construe.app.documents;

import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in: its text, or why it has none.
 *
 * @param path from the folder or archive that it came in, with forward slashes
 * @param word the file itself if it is a DOCX, which is marked in place
 * @param problem a clause such as "it is locked with a password", when there is no document
 */
public record Submission(
    String path, @Nullable Document document, byte @Nullable [] word, @Nullable String problem) {

  static Submission of(String path, byte[] content) {
    Document document = Documents.read(content, path);
    if (document.text().codePoints().noneMatch(Character::isLetter)) {
      return failed(path, "it has no text to check");
    }
    return new Submission(path, document, document.format() == Format.DOCX ? content : null, null);
  }

  static Submission failed(String path, String problem) {
    return new Submission(path, null, null, problem);
  }

  /** The text, which is empty if the file could not be read. */
  public String text() {
    return document == null ? "" : document.text();
  }
}
