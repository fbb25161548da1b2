package cabinet.serve.room;

import cabinet.engine.run.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Does one room's work in order, on a thread that it borrows only while there is some. */
final class EventLoop {
  private final Services services;
  private final LongSupplier afterEvents;
  private final Consumer<Throwable> onFailure;
  private List<Runnable> waiting = new ArrayList<>();
  private boolean running;
  private @Nullable Future<?> timer;
  private long timerAt = Clock.NEVER;

  /**
   * Creates a loop with nothing to do.
   *
   * @param afterEvents runs after each batch of work, and returns when it is to run again unasked
   * @param onFailure takes whatever any of that throws
   */
  EventLoop(Services services, LongSupplier afterEvents, Consumer<Throwable> onFailure) {
    this.services = services;
    this.afterEvents = afterEvents;
    this.onFailure = onFailure;
  }

  /** Adds work. Any thread may call this. */
  synchronized void post(Runnable work) {
    waiting.add(work);
    if (!running) {
      running = true;
      services.workers().execute(this::drain);
    }
  }

  private synchronized List<Runnable> takeAll() {
    List<Runnable> taken = waiting;
    waiting = new ArrayList<>();
    running = !taken.isEmpty();
    return taken;
  }

  private void drain() {
    for (List<Runnable> batch = takeAll(); !batch.isEmpty(); batch = takeAll()) {
      batch.forEach(this::guarded);
      guarded(() -> wakeAt(afterEvents.getAsLong()));
    }
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | Error e) {
      try {
        onFailure.accept(e);
      } catch (RuntimeException | Error second) {
        services.failures().accept(second);
      }
    }
  }

  private void wakeAt(long moment) {
    if (moment == timerAt) {
      return;
    } else if (timer != null) {
      timer.cancel(false);
    }
    timerAt = moment;
    timer =
        moment == Clock.NEVER
            ? null
            : services
                .timers()
                .after(
                    moment - services.clock().now(),
                    () -> post(() -> timerAt = timerAt == moment ? Clock.NEVER : timerAt));
  }
}
