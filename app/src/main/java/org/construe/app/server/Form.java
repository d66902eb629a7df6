package org.construe.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.PAYLOAD_TOO_LARGE_413;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** A request's parameters, from its body and its query. */
record Form(Fields fields) {
  /** The body is read as a form whatever its content type: clients are careless with that. */
  static Form of(Request request, int largestBody) throws IOException {
    // Reading before refusing lets a client that is still sending hear the answer.
    byte[] body = Request.asInputStream(request).readNBytes(largestBody + 1);
    if (body.length > largestBody) {
      throw new Refusal(
          PAYLOAD_TOO_LARGE_413,
          "The request is larger than the limit of %s bytes. Please submit a shorter text."
              .formatted(largestBody));
    }
    var fields = new Fields(true);
    decode(new String(body, UTF_8), fields);
    decode(request.getHttpURI().getQuery(), fields);
    return new Form(fields);
  }

  Optional<String> get(String name) {
    return Optional.ofNullable(fields.getValue(name));
  }

  /** The items of a parameter that is parted by commas. */
  List<String> list(String name) {
    return Stream.of(get(name).orElse("").split(","))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  private static void decode(@Nullable String encoded, Fields into) {
    try {
      if (encoded != null) {
        UrlEncoded.decodeUtf8To(encoded, 0, encoded.length(), into);
      }
    } catch (RuntimeException e) {
      throw Refusal.badRequest("Could not decode query. It must be URL-encoded UTF-8.");
    }
  }
}
