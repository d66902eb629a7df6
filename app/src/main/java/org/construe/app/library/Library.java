package org.construe.app.library;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.construe.inventory.ConstrueException;
import org.jdbi.v3.core.Handle;

/**
 * The user's drafts, classes and history, in an embedded H2 database. All work is done in the order
 * asked, on one thread that is never interrupted, and a write is on the disk when its future
 * completes. A future fails with a {@link ConstrueException} that names the cause.
 *
 * <p>Tables come from the numbered scripts in the resource folder {@code migrations}. A released
 * script is never changed: add another.
 */
public final class Library implements AutoCloseable {
  private static final Duration BETWEEN_BACKUPS = Duration.ofMinutes(5);

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("library").daemon().factory());
  private final Database database;
  private Instant nextBackup = Instant.MIN;

  private Library(Database database) {
    this.database = database;
  }

  /** The library in this folder. It is opened, and made or upgraded, at its first use. */
  public static Library in(Path folder) {
    return in(folder, _ -> {});
  }

  /** As {@link #in(Path)}, and tells {@code onRecovery} whenever a damaged file is replaced. */
  public static Library in(Path folder, Consumer<Recovery> onRecovery) {
    return new Library(new Database(folder, onRecovery));
  }

  public <T> CompletableFuture<T> read(Function<Handle, T> query) {
    return submit(() -> query.apply(database.handle()));
  }

  /** Makes a change in one transaction, and gives its result. */
  public <T> CompletableFuture<T> write(Function<Handle, T> change) {
    CompletableFuture<T> written =
        submit(
            () -> {
              Handle handle = database.handle();
              T result =
                  handle.inTransaction(
                      transaction -> {
                        transaction.execute("UPDATE library SET revision = revision + 1");
                        return change.apply(transaction);
                      });
              handle.execute("CHECKPOINT SYNC");
              return result;
            });
    thread.execute(this::backUpIfDue);
    return written;
  }

  /** Makes a change in one transaction. */
  public CompletableFuture<?> update(Consumer<Handle> change) {
    return write(
        handle -> {
          change.accept(handle);
          return true;
        });
  }

  /** Call after deleting somebody's work: removes it from the backups and the file's free space. */
  public CompletableFuture<?> purge() {
    return perform(Database::purge);
  }

  /** Deletes everything, backups included. The library is then as new. */
  public CompletableFuture<?> erase() {
    return perform(Database::erase);
  }

  /** Writes a zip of everything in the user's folder that is theirs, in open formats. */
  public CompletableFuture<?> exportTo(Path zip) {
    return perform(open -> new Archive(open.handle(), open.folder()).writeTo(zip));
  }

  /** Finishes the work already asked for, and backs up. */
  @Override
  public void close() {
    if (thread.isShutdown()) {
      return;
    }
    CompletableFuture<?> closed =
        CompletableFuture.runAsync(
            () -> {
              nextBackup = Instant.MIN;
              backUpIfDue();
              database.close();
            },
            thread);
    thread.shutdown();
    closed.join();
  }

  private void backUpIfDue() {
    if (database.isOpen() && Instant.now().isAfter(nextBackup)) {
      nextBackup = Instant.now().plus(BETWEEN_BACKUPS);
      try {
        database.backUp();
      } catch (IOException | RuntimeException _) {
        // The earlier backups stand, and the next read or write reports what is wrong.
      }
    }
  }

  private CompletableFuture<?> perform(Chore chore) {
    return submit(
        () -> {
          chore.doOn(database);
          return true;
        });
  }

  private <T> CompletableFuture<T> submit(Work<T> work) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return recovering(work);
          } catch (IOException | RuntimeException e) {
            throw explained(e);
          }
        },
        thread);
  }

  private <T> T recovering(Work<T> work) throws IOException {
    try {
      return work.run();
    } catch (RuntimeException e) {
      if (e instanceof ConstrueException || Fault.of(e) != Fault.DAMAGE) {
        throw e;
      }
      database.recover();
      return work.run();
    }
  }

  private ConstrueException explained(Exception failure) {
    if (failure instanceof ConstrueException known) {
      return known;
    }
    Fault fault = Fault.of(failure);
    if (fault != Fault.OTHER) {
      database.close();
    }
    String message =
        switch (fault) {
          case IN_USE -> "The library in %s is open in another Construe (%s).";
          case DISK ->
              "Could not write to the library in %s (%s). Is the disk full? What was saved before is safe.";
          case DAMAGE, OTHER -> "The library in %s failed (%s).";
        };
    return new ConstrueException(
        message.formatted(database.folder(), Fault.reasonFor(failure)), failure);
  }

  private interface Work<T> {
    T run() throws IOException;
  }

  private interface Chore {
    void doOn(Database database) throws IOException;
  }
}
