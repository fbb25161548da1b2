package cabinet.host.live;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Notices when the game thread stops answering. It sleeps for good while nothing happens, and
 * counts its own naps and not the clock, so that a suspended process is not taken for a stuck one.
 */
final class Watchdog {
  static final int USUAL_SECONDS = 5;

  private final Thread watcher = Thread.currentThread();
  private final AtomicInteger secondsLeft = new AtomicInteger(-1);
  private volatile boolean asleep;
  private volatile boolean finished;

  /** The game thread has begun something, and may take this long. */
  void busy(int seconds) {
    secondsLeft.set(seconds + 1);
    if (asleep) {
      asleep = false;
      LockSupport.unpark(watcher);
    }
  }

  void idle() {
    secondsLeft.set(-1);
  }

  void finish() {
    finished = true;
    LockSupport.unpark(watcher);
  }

  /** Waits for the game thread, and returns whether it finished and did not get stuck. */
  boolean await() {
    while (!finished) {
      asleep = true;
      int left = secondsLeft.get();
      if (left < 0) {
        LockSupport.park();
        continue;
      }
      asleep = false;
      if (secondsLeft.compareAndSet(left, left - 1) && left == 0 && !isDebugged()) {
        return false;
      }
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }
    return true;
  }

  private static boolean isDebugged() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(argument -> argument.contains("jdwp"));
  }
}
