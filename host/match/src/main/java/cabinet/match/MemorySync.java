package cabinet.match;

import cabinet.engine.run.Clock;
import cabinet.engine.run.Memory;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import cabinet.match.profile.StoredMemory;
import java.util.Map;

/**
 * Keeps a run's memory and the stored one in step. Only differences are written, so running a log
 * again writes nothing. What another run has stored meanwhile enters this run as logged steps.
 */
final class MemorySync {
  /** The store is looked at, and written, at most this often. */
  private static final int INTERVAL_MILLIS = 400;

  private final Run run;
  private final StoredMemory store;
  private final Clock clock;

  /** The run's memory when the two were last in step. */
  private Memory agreed;

  private long readAt;
  private long writeAt;

  MemorySync(Run run, StoredMemory store, Clock clock) {
    this.run = run;
    this.store = store;
    this.clock = clock;
    agreed = run.launch().memory();
    readAt = clock.now() + INTERVAL_MILLIS;
    writeAt = clock.now();
  }

  /** Notes that the run was made from a log, whose changes were stored when it was first played. */
  void resumed() {
    agreed = run.memory();
    pull();
  }

  /** Returns when the run's changes are to be written, which is never if it has none. */
  long dueAt() {
    return run.memory() == agreed ? Clock.NEVER : writeAt;
  }

  void push() {
    Map<String, String> changes = run.memory().changesSince(agreed);
    agreed = run.memory();
    if (!changes.isEmpty()) {
      writeAt = clock.now() + INTERVAL_MILLIS;
      // What could not be stored must not be taken for another run's change, and be forgotten.
      readAt = store.change(changes) ? readAt : Clock.NEVER;
    }
  }

  /** Brings in what other runs have stored, unless that was done a moment ago. */
  void pullIfDue() {
    if (clock.now() >= readAt && run.memory() == agreed) {
      pull();
    }
  }

  private void pull() {
    readAt = clock.now() + INTERVAL_MILLIS;
    if (!run.status().isOver()) {
      Map<String, String> changes = store.read().changesSince(agreed);
      if (!changes.isEmpty()) {
        run.takeAll(Step.remembering(changes));
        agreed = run.memory();
      }
    }
  }
}
