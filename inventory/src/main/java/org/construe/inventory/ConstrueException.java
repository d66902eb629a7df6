package org.construe.inventory;

/** A failure that the user can act on. Its message is one plain line that names the cause. */
public class ConstrueException extends RuntimeException {
  public ConstrueException(String message) {
    super(message);
  }

  public ConstrueException(String message, Throwable cause) {
    super(message, cause);
  }
}
