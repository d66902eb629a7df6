package org.construe.app.shell.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.construe.engine.CheckOptions;
import org.construe.inventory.ConstrueException;
import org.junit.jupiter.api.Test;

class ProofreadingTest {
  private static final String TEXT = "We swam.";

  private final Rulebook first = new Rulebook();
  private final AtomicReference<CompletableFuture<Rulebook>> chosen =
      new AtomicReference<>(CompletableFuture.completedFuture(first));
  private final Proofreading proofreading = new Proofreading(_ -> chosen.get().join(), _ -> {});

  @Test
  void aCheckWaitsForTheModelThatWasJustChosen() throws InterruptedException {
    var second = new Rulebook();
    Thread check = checkWhileAnotherModelOpens();

    chosen.get().complete(second);
    check.join();

    assertThat(second.checked()).containsExactly(TEXT);
    assertThat(first.checked()).isEmpty();
  }

  @Test
  void theEarlierModelGoesOnIfTheNewOneFails() throws InterruptedException {
    Thread check = checkWhileAnotherModelOpens();

    chosen.get().completeExceptionally(new ConstrueException("Too little memory"));
    check.join();

    assertThat(first.checked()).containsExactly(TEXT);
  }

  /** Returns once the check has ended, or waits. */
  private Thread checkWhileAnotherModelOpens() {
    proofreading.start();
    proofreading.check("", CheckOptions.DEFAULT);
    chosen.set(new CompletableFuture<>());
    proofreading.start();
    Thread check = Thread.ofPlatform().start(() -> proofreading.check(TEXT, CheckOptions.DEFAULT));
    while (check.isAlive() && check.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
    return check;
  }
}
