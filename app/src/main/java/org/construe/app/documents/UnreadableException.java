package org.construe.app.documents;

import org.construe.inventory.ConstrueException;

/** A file that gives no text. The message names it; {@link #reason()} can stand beside its name. */
public final class UnreadableException extends ConstrueException {
  private final String reason;

  UnreadableException(String name, String reason) {
    super("Cannot read " + name + ": " + reason);
    this.reason = reason;
  }

  UnreadableException(String name, String reason, Throwable cause) {
    super("Cannot read " + name + ": " + reason, cause);
    this.reason = reason;
  }

  /** A clause such as "it is locked with a password". */
  public String reason() {
    return reason;
  }
}
