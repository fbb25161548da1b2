package cabinet.host.process;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The end of the process: by our own wish, by a signal, or by a plugin's {@code System.exit}. */
public final class Ending extends Thread {
  /** How long other shutdown hooks, which a plugin may have added, can hold up the end. */
  private static final long GRACE_MILLIS = 1000;

  private static final AtomicReference<@Nullable Integer> OWN_STATUS = new AtomicReference<>();

  /** What to do if the process ends before a command has. */
  public interface Rescue {
    /** Takes the plugin's call of {@code System.exit}, or null for a signal. */
    void rescue(@Nullable Stuck exit);
  }

  private final Rescue rescue;

  private Ending(Rescue rescue) {
    super("cabinet-ending");
    this.rescue = rescue;
  }

  /** Registers a rescue. If a plugin ended the process, the status is then 1. */
  public static void ifCutShort(Rescue rescue) {
    Runtime.getRuntime().addShutdownHook(new Ending(rescue));
  }

  public static void exit(int status) {
    OWN_STATUS.set(status);
    System.exit(status);
  }

  @Override
  public void run() {
    Integer status = OWN_STATUS.get();
    if (status != null) {
      haltSoon(status);
      return;
    }
    Stuck exit = pluginsExit();
    try {
      rescue.rescue(exit);
    } finally {
      if (exit != null) {
        Runtime.getRuntime().halt(1);
      }
    }
  }

  /** A signal ends the JVM without passing through {@code Runtime.exit}. */
  private static @Nullable Stuck pluginsExit() {
    for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
      for (StackTraceElement call : thread.getValue()) {
        if (call.getClassName().equals("java.lang.Runtime")
            && call.getMethodName().equals("exit")) {
          return new Stuck("called System.exit, where context.finish ends a run", thread.getKey());
        }
      }
    }
    return null;
  }

  private static void haltSoon(int status) {
    Thread timer =
        new Thread(
            () -> {
              LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS));
              Runtime.getRuntime().halt(status);
            });
    timer.setDaemon(true);
    timer.start();
  }
}
