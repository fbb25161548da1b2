package cabinet.serve.room;

import java.util.concurrent.Future;

/** Does brief work later. */
public interface Timers {
  /** Returns what cancels it. */
  Future<?> after(long millis, Runnable work);
}
