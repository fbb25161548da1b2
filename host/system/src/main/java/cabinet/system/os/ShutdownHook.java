package cabinet.system.os;

import cabinet.engine.run.ActivityFailure;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The end of the process: by Cabinet's own wish, by a signal, or by a plugin's {@code System.exit}.
 * In the last two cases it stops the command, and gives that a moment to save and tidy up.
 */
public final class ShutdownHook extends Thread {
  /** How long the command, or a hook that a plugin has added, can hold up the end. */
  private static final long GRACE_MILLIS = 1500;

  private static final ShutdownHook INSTANCE = new ShutdownHook();

  private final CountDownLatch commandEnded = new CountDownLatch(1);
  private volatile int status;
  private volatile @Nullable Runnable onStop;
  private volatile @Nullable Streams streams;
  private volatile boolean signalled;

  private ShutdownHook() {
    super("cabinet-shutdown");
  }

  /** Takes where to report a plugin's exit that the command itself does not notice. */
  public static void install(Streams streams) {
    INSTANCE.streams = streams;
    Runtime.getRuntime().addShutdownHook(INSTANCE);
  }

  /**
   * Sets how to stop the command. By default its supervised calls are {@link #cancelCalls
   * cancelled}.
   */
  public static void onStop(Runnable stop) {
    INSTANCE.onStop = stop;
  }

  public static void cancelCalls() {
    Supervisor.failAll(new ActivityFailure(ActivityFailure.Kind.CANCELLED, "was stopped"));
  }

  /** Returns whether a signal is ending the process, in which case a failure is no news. */
  public static boolean isSignalled() {
    return INSTANCE.signalled;
  }

  /** Ends the process because the command has ended. A signal's own status still stands. */
  public static void exit(int status) {
    INSTANCE.status = status;
    INSTANCE.commandEnded.countDown();
    while (INSTANCE.signalled) {
      LockSupport.park();
    }
    System.exit(status);
  }

  @Override
  public void run() {
    if (commandEnded.getCount() == 0) {
      haltSoon(status);
      return;
    }
    ActivityFailure exit = pluginsExit();
    signalled = exit == null;
    Runnable stop = onStop;
    try {
      if (exit != null) {
        Supervisor.failAll(exit);
      } else if (stop == null) {
        cancelCalls();
      }
      if (stop != null) {
        stop.run();
      }
      boolean reported = commandEnded.await(GRACE_MILLIS, TimeUnit.MILLISECONDS) && status != 0;
      if (exit != null && !reported && streams != null) {
        streams.printError("A plugin " + exit.getMessage() + ".");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      if (exit != null) {
        Runtime.getRuntime().halt(1);
      }
    }
  }

  /** A signal ends the JVM without passing through {@code Runtime.exit}. */
  private static @Nullable ActivityFailure pluginsExit() {
    for (StackTraceElement[] calls : Thread.getAllStackTraces().values()) {
      for (StackTraceElement call : calls) {
        if (call.getClassName().equals("java.lang.Runtime")
            && call.getMethodName().equals("exit")) {
          String what = "called System.exit, where context.finish ends a run";
          return new ActivityFailure(ActivityFailure.Kind.EXIT, what, calls);
        }
      }
    }
    return null;
  }

  private static void haltSoon(int status) {
    Thread timer =
        new Thread("cabinet-halt") {
          @Override
          public void run() {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS));
            Runtime.getRuntime().halt(status);
          }
        };
    timer.setDaemon(true);
    timer.start();
  }
}
