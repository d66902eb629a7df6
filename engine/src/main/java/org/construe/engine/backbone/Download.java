package org.construe.engine.backbone;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_PARTIAL;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpResponse.ResponseInfo;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;
import org.construe.inventory.ConstrueException;

/** Fetches one file beside its place, from where any earlier try stopped, and moves it in whole. */
final class Download {
  private static final Duration CONNECT_LIMIT = Duration.ofSeconds(15);
  private static final Duration SILENCE_LIMIT = Duration.ofMinutes(2);
  private static final int POLL_MILLIS = 200;

  /** The network or the server let us down. The message is a clause for the user. */
  static final class Failure extends Exception {
    Failure(String reason) {
      super(reason);
    }
  }

  private final String address;
  private final PinnedFile pinned;
  private final Path target;
  private final Path part;

  Download(String address, PinnedFile pinned, Path folder) {
    this.address = address;
    this.pinned = pinned;
    this.target = folder.resolve(pinned.name());
    this.part = folder.resolve(pinned.name() + ".part");
  }

  /** Tells {@code progress} how many bytes have arrived. */
  void run(LongConsumer progress) throws Failure, IOException {
    boolean resumed = received() > 0;
    receiveAll(progress);
    if (pinned.matches(part)) {
      Files.move(part, target, ATOMIC_MOVE);
      progress.accept(pinned.size());
      return;
    }
    Files.deleteIfExists(part);
    if (!resumed) {
      throw new Failure(pinned.name() + " arrived with the wrong SHA-256");
    }
    // The fault may lie in what an earlier run left behind.
    run(progress);
  }

  /** Asks again after a broken connection, for as long as each try gets further. */
  private void receiveAll(LongConsumer progress) throws Failure {
    HttpClient client =
        HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(CONNECT_LIMIT)
            .build();
    try {
      boolean ended = received() >= pinned.size();
      while (!ended) {
        long before = received();
        try {
          watch(start(client, requestFrom(before)), progress);
          ended = true;
        } catch (ExecutionException e) {
          ended = received() >= pinned.size();
          if (received() <= before) {
            throw new Failure(reasonFor(e));
          }
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ConstrueException("The download was stopped. It will resume next time.", e);
    } finally {
      client.shutdownNow();
    }
  }

  /** Not {@code sendAsync}, which needs the common pool: our own callers may be filling it. */
  private Future<HttpResponse<Path>> start(HttpClient client, HttpRequest request) {
    var transfer = new FutureTask<>(() -> client.send(request, this::bodyOf));
    Thread.startVirtualThread(transfer);
    return transfer;
  }

  private HttpRequest requestFrom(long offset) throws Failure {
    try {
      HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address));
      return (offset == 0 ? request : request.header("Range", "bytes=" + offset + "-")).build();
    } catch (IllegalArgumentException e) {
      throw new Failure("HF_ENDPOINT is not a web address");
    }
  }

  private BodySubscriber<Path> bodyOf(ResponseInfo response) {
    return switch (response.statusCode()) {
      case HTTP_OK -> BodySubscribers.ofFile(part, CREATE, WRITE, TRUNCATE_EXISTING);
      case HTTP_PARTIAL -> BodySubscribers.ofFile(part, CREATE, WRITE, APPEND);
      default -> BodySubscribers.replacing(part);
    };
  }

  private void watch(Future<HttpResponse<Path>> transfer, LongConsumer progress)
      throws Failure, ExecutionException, InterruptedException {
    long seen = -1;
    Instant heard = Instant.now();
    while (received() <= pinned.size()) {
      try {
        int status = transfer.get(POLL_MILLIS, TimeUnit.MILLISECONDS).statusCode();
        if (status != HTTP_OK && status != HTTP_PARTIAL) {
          throw new Failure("the server answered with HTTP status " + status);
        }
        return;
      } catch (TimeoutException stillRunning) {
        if (received() != seen) {
          seen = received();
          heard = Instant.now();
          progress.accept(Math.min(seen, pinned.size()));
        } else if (heard.plus(SILENCE_LIMIT).isBefore(Instant.now())) {
          throw new Failure("the server stopped sending");
        }
      }
    }
    throw new Failure("the server sent more than the size of " + pinned.name());
  }

  private long received() {
    return part.toFile().length();
  }

  private String reasonFor(ExecutionException failure) {
    Throwable cause = failure.getCause();
    if (cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException) {
      return "there is no network connection to " + URI.create(address).getHost();
    }
    return "the transfer broke off (" + (cause == null ? failure : cause).getMessage() + ")";
  }
}
