package cabinet.system.os;

import cabinet.engine.run.ActivityFailure;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs plugin code on a thread of its own, while the caller waits and watches the time. Java cannot
 * stop a thread, so one that runs too long is abandoned, and the next call gets a new one. Under a
 * debugger nothing times out. One caller at a time may use a supervisor.
 *
 * <p>Going to another thread and back would add a third to the time that a key takes. So a whole
 * loop can be {@linkplain #watch watched}, and make its frequent calls {@linkplain #callInline
 * inline}.
 */
public final class Supervisor {
  private static final long NAP_MILLIS = 200;

  private static volatile @Nullable ActivityFailure shutdown;

  /** How some work is timed, and what completes the failure if its thread is abandoned. */
  private static final class Timing {
    final TimeLimit limit;
    final @Nullable LongSupplier progress;
    final @Nullable UnaryOperator<ActivityFailure> onAbandon;

    Timing(
        TimeLimit limit,
        @Nullable LongSupplier progress,
        @Nullable UnaryOperator<ActivityFailure> onAbandon) {
      this.limit = limit;
      this.progress = progress;
      this.onAbandon = onAbandon;
    }

    long steps() {
      return progress != null && limit.perStep() ? progress.getAsLong() : 0;
    }
  }

  private final String threadName;
  private @Nullable Runner runner;

  public Supervisor(String threadName) {
    this.threadName = threadName;
  }

  /** Ends every call, now and later, with a failure, because the process is ending. */
  @SuppressWarnings("StaticAssignmentOfThrowable") // It is the one cause of the process ending.
  public static void failAll(ActivityFailure why) {
    shutdown = why;
  }

  /**
   * Runs work and waits for it. Whatever it throws passes through. On a thread that is supervised
   * already it runs directly, under that thread's limit.
   *
   * @param progress a number that changes while the work gets on, for a limit that is per step
   * @throws ActivityFailure if it runs past the limit
   */
  public <T> T call(Supplier<T> work, TimeLimit limit, @Nullable LongSupplier progress) {
    return Thread.currentThread() instanceof Runner own && own.isTimed()
        ? work.get()
        : start(work).await(limit, progress);
  }

  /**
   * Does the same as {@link #call}, but a watched loop runs the work on its own thread. If that
   * runs past the limit, this method never returns, and {@link #watch} throws the failure instead.
   *
   * @param onAbandon does for that failure whatever the callers' catch blocks would have done
   */
  public <T> T callInline(
      Supplier<T> work,
      TimeLimit limit,
      @Nullable LongSupplier progress,
      UnaryOperator<ActivityFailure> onAbandon) {
    if (!(Thread.currentThread() instanceof Runner own) || own.isTimed()) {
      return call(work, limit, progress);
    }
    Timing timing = new Timing(limit, progress, onAbandon);
    ClassLoader usual = own.getContextClassLoader();
    own.inline.set(timing);
    try {
      return work.get();
    } finally {
      boolean abandoned = !own.inline.compareAndSet(timing, null);
      Thread.interrupted(); // A plugin's interrupt must not disturb the loop.
      while (abandoned) {
        LockSupport.park(); // Another thread has taken over the loop and all that it uses.
        Thread.interrupted();
      }
      own.setContextClassLoader(usual);
    }
  }

  /**
   * Runs a loop on a thread of its own, and waits for it. Only its inline calls are timed.
   *
   * @throws ActivityFailure if one of them runs past its limit. The caller may start the loop again
   */
  public static <T> T watch(String threadName, Supplier<T> loop) {
    Supervisor supervisor = new Supervisor(threadName);
    supervisor.runner = new Runner(threadName, true);
    supervisor.runner.start();
    Call<T> call = supervisor.start(loop);
    supervisor.release();
    return call.await(null);
  }

  /** Starts work, which the same thread is then to wait for. */
  public <T> Call<T> start(Supplier<T> work) {
    if (runner == null) {
      runner = new Runner(threadName, false);
      runner.start();
    }
    Call<T> call = new Call<>(work, runner);
    runner.next = call;
    LockSupport.unpark(runner);
    return call;
  }

  /** Lets the thread end once it is idle. */
  public void release() {
    if (runner != null) {
      runner.released = true;
      LockSupport.unpark(runner);
      runner = null;
    }
  }

  private static boolean isDebugged() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(argument -> argument.contains("jdwp"));
  }

  /** Work that has been started. */
  public final class Call<T> {
    private final Supplier<T> work;
    private final Runner thread;
    private final Thread caller = Thread.currentThread();
    private final long began = System.nanoTime();
    private @Nullable T result;
    private @Nullable Throwable thrown;
    private volatile boolean done;

    private Call(Supplier<T> work, Runner thread) {
      this.work = work;
      this.thread = thread;
    }

    private void run() {
      try {
        result = work.get();
      } catch (Throwable e) {
        thrown = e;
      }
      done = true;
      LockSupport.unpark(caller);
    }

    /** Waits for it, as {@link Supervisor#call} does. */
    public T await(TimeLimit limit, @Nullable LongSupplier progress) {

      return await(new Timing(limit, progress, null));
    }

    /** Takes the timing of the whole work, or null to time each inline call that it makes. */
    private T await(@Nullable Timing whole) {
      Timing timing = whole;
      long steps = whole == null ? 0 : whole.steps();
      long waited = System.nanoTime() - began;
      while (!done) {
        Timing current = whole == null ? thread.inline.get() : whole;
        if (current != timing || (current != null && current.steps() != steps)) {
          timing = current;
          steps = current == null ? 0 : current.steps();
          waited = 0;
        }
        long millisLeft = timing == null ? NAP_MILLIS : timing.limit.millis() - waited / 1_000_000;
        if (timing != null) {
          abandonIfDue(timing, millisLeft);
        }
        waited += nap(millisLeft);
      }
      if (thrown instanceof Error error) {
        throw error;
      } else if (thrown != null) {
        throw thrown instanceof RuntimeException unchecked ? unchecked : ActivityFailure.of(thrown);
      }
      return Objects.requireNonNull(result);
    }

    /** A nap counts for no more than was asked, so a suspended process is not taken to hang. */
    private long nap(long millisLeft) {
      long nanos = (millisLeft > 0 ? Math.min(millisLeft, NAP_MILLIS) : NAP_MILLIS) * 1_000_000;
      long before = System.nanoTime();
      LockSupport.parkNanos(nanos);
      return Math.min(nanos, System.nanoTime() - before);
    }

    private void abandonIfDue(Timing timing, long millisLeft) {
      ActivityFailure why = shutdown;
      if (why == null && millisLeft <= 0 && !isDebugged()) {
        why =
            new ActivityFailure(
                ActivityFailure.Kind.HANG, timing.limit.what(), thread.getStackTrace());
      }
      if (why != null && (!thread.runsLoop || thread.inline.compareAndSet(timing, null))) {
        release();
        thread.interrupt();
        throw timing.onAbandon == null ? why : timing.onAbandon.apply(why);
      }
    }
  }

  private static final class Runner extends Thread {
    volatile @Nullable Call<?> next;
    volatile boolean released;
    final boolean runsLoop;
    final AtomicReference<@Nullable Timing> inline = new AtomicReference<>();

    Runner(String name, boolean runsLoop) {
      super(name);
      this.runsLoop = runsLoop;
      setDaemon(true);
    }

    boolean isTimed() {
      return !runsLoop || inline.get() != null;
    }

    @Override
    public void run() {
      while (next != null || !released) {
        Call<?> call = next;
        if (call != null) {
          next = null;
          call.run();
          Thread.interrupted(); // A plugin's interrupt must not keep this thread from parking.

        } else {
          LockSupport.park();
        }
      }
    }
  }
}
