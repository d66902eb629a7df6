package org.construe.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.construe.app.report.Marked;
import org.construe.app.server.Client.Answer;
import org.construe.engine.CheckOptions;
import org.construe.engine.Proofreader;
import org.construe.engine.report.Report;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final Limits SMALL = new Limits(10, 100, 1, 1, Duration.ofMinutes(1));

  private final CompletableFuture<Void> begun = new CompletableFuture<>();
  private final CompletableFuture<Void> release = new CompletableFuture<>();
  private LanguageToolServer server;

  @AfterEach
  void stop() {
    release.complete(null);
    server.close();
  }

  @Test
  void longTextsAndLargeRequestsAreRefused() {
    Client client = serve((text, _) -> Marked.report(text), SMALL);

    assertThat(client.check("language=en&text=0123456789").status()).isEqualTo(200);
    assertRefused(client.check("language=en&text=0123456789x"), 413, "limit of 10 characters");
    assertRefused(client.check("language=en&text=&x=" + "x".repeat(99)), 413, "limit of 100 bytes");
  }

  @Test
  void fullQueueTurnsOneAwayAndServesTheRest() throws Exception {
    Client client = serve(this::checkWhenReleased, SMALL);
    Callable<Answer> call = () -> client.check("language=en&text=Hi");
    try (var clients = Executors.newCachedThreadPool()) {
      var answers = new ExecutorCompletionService<Answer>(clients);
      answers.submit(call);
      begun.join();
      answers.submit(call);
      answers.submit(call);
      Answer first = answers.take().get();
      release.complete(null);

      assertRefused(first, 503, "Too many texts");
      assertThat(answers.take().get().status()).isEqualTo(200);
      assertThat(answers.take().get().status()).isEqualTo(200);
    }
  }

  @Test
  void checkThatNeverEndsIsGivenUp() {
    Client client = serve(this::checkWhenReleased, new Limits(10, 100, 1, 1, Duration.ZERO));

    assertRefused(client.check("language=en&text=Hi"), 503, "took longer");
  }

  @Test
  void failureNeverRepeatsTheText() {
    Client client =
        serve(
            (text, _) -> {
              throw new IllegalStateException(text);
            },
            SMALL);
    Answer answer = client.check("language=en&text=secret");

    assertRefused(answer, 500, "failed");
    assertThat(answer.body()).doesNotContain("secret");
  }

  @Test
  void eightClientsSendTwoThousandRequestsAndEachGetsItsOwnAnswer() throws Exception {
    Client client =
        serve((text, _) -> Marked.report("{" + text + "|Re" + text + "|R:NOUN}"), Limits.USUAL);
    try (var clients = Executors.newFixedThreadPool(8)) {
      var answers =
          IntStream.range(0, 2_000)
              .mapToObj(i -> clients.submit(() -> client.check("language=en&text=word" + i)))
              .toList();
      int i = 0;
      for (Future<Answer> answer : answers) {
        assertThat(answer.get().body()).contains("{\"value\":\"Reword" + i++ + "\"}");
      }
    }
  }

  private Report checkWhenReleased(String text, CheckOptions options) {
    begun.complete(null);
    release.join();
    return Marked.report(text);
  }

  private Client serve(Proofreader proofreader, Limits limits) {
    server =
        new LanguageToolServer(
            proofreader, () -> CheckOptions.DEFAULT, ServerOptions.DEFAULT.withPort(0), limits);
    return new Client(server.address());
  }

  private static void assertRefused(Answer answer, int status, String reason) {
    assertThat(answer.status()).isEqualTo(status);
    assertThat(answer.body()).startsWith("Error: ").contains(reason);
  }
}
