package org.construe.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;

/** Talks to a server under test as its clients do. */
record Client(String address) {
  record Answer(int status, String body) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(body);
    }
  }

  static String encoded(String value) {
    return URLEncoder.encode(value, UTF_8);
  }

  Answer check(String form) {
    try {
      var call = (HttpURLConnection) URI.create(address + "/v2/check").toURL().openConnection();
      call.setDoOutput(true);
      call.getOutputStream().write(form.getBytes(UTF_8));
      int status = call.getResponseCode();
      try (var body = status < 400 ? call.getInputStream() : call.getErrorStream()) {
        return new Answer(status, new String(body.readAllBytes(), UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The whole reply to a request with these very headers, which Java's clients would not send. */
  String raw(String methodAndPath, String... headers) throws IOException {
    URI server = URI.create(address);
    try (var socket = new Socket(server.getHost(), server.getPort())) {
      String request =
          "%s HTTP/1.1\r\nConnection: close\r\n%s\r\n\r\n"
              .formatted(methodAndPath, String.join("\r\n", headers));
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
