package org.construe.app.server;

import static org.eclipse.jetty.http.HttpStatus.FORBIDDEN_403;

import java.net.InetAddress;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/**
 * Keeps web pages out. Any page can make a browser call this computer: openly, which shows in
 * {@code Origin}; through an image or a link, which shows in {@code Sec-Fetch-Site}; or by pointing
 * its own name at this computer, which shows in {@code Host}.
 *
 * @param shared whether the server listens beyond loopback
 */
record Gate(ServerOptions options, boolean shared) {
  private static final Pattern ADD_ON =
      Pattern.compile("(moz|chrome|safari-web)-extension://[\\w.-]+|app://obsidian\\.md");

  /** Throws a {@link Refusal}, or adds the headers that let the caller read the reply. */
  void admit(Request request, Response response) {
    if (!isOurs(Request.getServerName(request))) {
      throw new Refusal(
          FORBIDDEN_403, "Unknown Host. Use localhost, or start the server with --allow-host.");
    }
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    String site = request.getHeaders().get("Sec-Fetch-Site");
    boolean fromPage = "cross-site".equals(site) || "same-site".equals(site);
    if (origin == null ? fromPage : !isWelcome(origin)) {
      throw new Refusal(
          FORBIDDEN_403, "Web pages may not use this server unless --allow-origin names them.");
    }
    response.getHeaders().put(HttpHeader.VARY, "Origin");
    if (origin != null) {
      response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
  }

  private boolean isOurs(String host) {
    if (host.equalsIgnoreCase("localhost")
        || host.equalsIgnoreCase(options.host())
        || options.hostNames().stream().anyMatch(host::equalsIgnoreCase)) {
      return true;
    }
    try {
      return InetAddress.ofLiteral(host).isLoopbackAddress() || shared;
    } catch (IllegalArgumentException notAnAddress) {
      return false;
    }
  }

  private boolean isWelcome(String origin) {
    return ADD_ON.matcher(origin.toLowerCase(Locale.ROOT)).matches()
        || options.origins().contains("*")
        || options.origins().stream()
            .anyMatch(allowed -> allowed.replaceFirst("/$", "").equalsIgnoreCase(origin));
  }
}
