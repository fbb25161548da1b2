package cabinet.serve.room;

import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Launch;
import cabinet.serve.games.ServedLibrary;
import cabinet.serve.store.ServerStore;
import java.security.SecureRandom;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What every room is given.
 *
 * @param workers runs the rooms, with a thread for each that is busy, so that none waits for
 *     another
 * @param failures takes whatever goes wrong, for the log
 */
public record Services(
    ServerStore store,
    ServedLibrary library,
    Supplier<Links> links,
    Clock clock,
    Executor workers,
    Timers timers,
    Consumer<Throwable> failures) {

  private static final SecureRandom SEEDS = new SecureRandom();

  /** Returns a seed that no visitor can work out from another. */
  long secretSeed() {
    return SEEDS.nextLong(Long.MAX_VALUE);
  }

  /** Logs an activity's failure, and returns what to tell a visitor. */
  String report(ActivityFailure failure) {
    failures.accept(failure);
    Launch launch = failure.launch();
    return (launch == null ? "The game" : launch.info().title()) + " " + failure.getMessage() + ".";
  }
}
