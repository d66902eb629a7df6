package org.construe.app.server;

import org.eclipse.jetty.http.HttpStatus;

/** A request that gets no check: an HTTP status, and a message for whoever sent it. */
final class Refusal extends RuntimeException {
  private final int status;

  Refusal(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  static Refusal badRequest(String message) {
    return new Refusal(HttpStatus.BAD_REQUEST_400, message);
  }

  int status() {
    return status;
  }
}
