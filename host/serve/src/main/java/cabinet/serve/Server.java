package cabinet.serve;

import cabinet.engine.run.Clock;
import cabinet.match.profile.Warnings;
import cabinet.serve.games.ServedLibrary;
import cabinet.serve.limits.RateLimit;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.limits.Sockets;
import cabinet.serve.room.Choice;
import cabinet.serve.room.Client;
import cabinet.serve.room.Links;
import cabinet.serve.room.Rooms;
import cabinet.serve.room.Services;
import cabinet.serve.room.Visit;
import cabinet.serve.store.Pass;
import cabinet.serve.store.ServerStore;
import cabinet.ui.seat.Library;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Serves the installed activities to whoever has a code. Any thread may use it. */
public final class Server {
  private static final long CLOSING_MILLIS = 1200;

  /** A wrong code that would have to wait longer for its answer gets none. */
  private static final long LONGEST_GUESS_MILLIS = 10_000;

  private final ServerStore store;
  private final ServedLibrary library;
  private final Rooms rooms;
  private final RateLimit guesses;
  private final Sockets sockets = new Sockets();
  private final Clock clock;
  private final ScheduledThreadPoolExecutor timers =
      new ScheduledThreadPoolExecutor(1, daemons("cabinet-timer"));
  private final CompletableFuture<Links> links = new CompletableFuture<>();

  /**
   * Creates a server that nobody can reach yet.
   *
   * @param installed the activities, with other people's confined
   * @param owner takes what the person who runs the server should know
   * @param failures takes crashes, for the log
   */
  public Server(
      ServerStore store,
      Library installed,
      Clock clock,
      Warnings owner,
      Consumer<Throwable> failures) {
    this.store = store;
    this.clock = clock;
    library = new ServedLibrary(installed, clock, owner);
    library.refresh();
    guesses = new RateLimit(ServerLimits.GUESSES_A_SECOND, clock);
    timers.setRemoveOnCancelPolicy(true);
    Executor workers = Executors.newCachedThreadPool(daemons("cabinet-room"));
    rooms =
        new Rooms(new Services(store, library, links::join, clock, workers, this::after, failures));
  }

  private Future<?> after(long millis, Runnable work) {
    return timers.schedule(work, millis, TimeUnit.MILLISECONDS);
  }

  private static ThreadFactory daemons(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Says where people reach it, which is known only once its ports are open. */
  public void reachedAt(Links addresses) {
    links.complete(addresses);
  }

  public Links links() {
    return links.join();
  }

  public ServerStore store() {
    return store;
  }

  public Library library() {
    return library;
  }

  public Sockets sockets() {
    return sockets;
  }

  public Clock clock() {
    return clock;
  }

  /**
   * Slows guessing: it has a wrong code answered in its turn, or dropped if too many are waiting. A
   * good code never waits, so a guesser cannot lock anyone out.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for the answer to be given.
  public void wrongCode(Runnable answer, Runnable drop) {
    OptionalLong wait = guesses.reserve(1, LONGEST_GUESS_MILLIS);
    if (wait.isPresent()) {
      after(wait.getAsLong(), answer);
    } else {
      drop.run();
    }
  }

  /** Lets a connection in, as {@link Rooms#enter} does. */
  public Visit enter(Pass pass, String identity, Client client, @Nullable Choice choice) {
    return rooms.enter(pass, identity, client, choice);
  }

  /** Has every menu list the activities again. */
  public void pluginsChanged() {
    library.refresh();
    rooms.pluginsChanged();
  }

  /** Saves every game, and waits a moment for that. */
  public void close() {
    try {
      rooms.stop().await(CLOSING_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
