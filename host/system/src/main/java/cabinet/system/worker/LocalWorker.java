package cabinet.system.worker;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.session.Heartbeat;
import cabinet.system.os.Supervisor;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs an activity in this process, on a supervised thread. That keeps the start quick and lets a
 * debugger stop in the activity, but its code has the process's rights, and a hang cannot be
 * killed.
 */
public final class LocalWorker implements Worker {
  private final Supplier<Activity> loader;
  private final Limits limits;
  private final Supervisor supervisor = new Supervisor("cabinet-game");
  private final Set<Long> openRuns = new HashSet<>();
  private Sessions sessions = new Sessions();

  /** Takes the way to create the activity, which is called under supervision too. */
  public LocalWorker(Supplier<Activity> loader, Limits limits) {
    this.loader = loader;
    this.limits = limits;
  }

  @Override
  public <T> T call(Request<T> request, Disk disk) {
    try {
      T answer =
          supervisor.call(
              new Task<>(sessions, request, disk), limits.of(request), sessions.heartbeat);
      if (request instanceof Request.Start start) {
        openRuns.add(start.run());
      } else if (request instanceof Request.Stop stop) {
        openRuns.remove(stop.run());
      } else if (request instanceof Request.Unload) {
        openRuns.clear();
        sessions = new Sessions();
      }
      return answer;
    } catch (ActivityFailure e) {
      throw failed(e);
    } finally {
      if (openRuns.isEmpty()) {
        supervisor.release();
      }
    }
  }

  @Override
  public Applied applyLive(Request.Apply request, Disk disk, @Nullable Launch launch) {
    try {
      return supervisor.callInline(
          new Task<>(sessions, request, disk),
          limits.of(request),
          sessions.heartbeat,
          new Abandoned(this, launch));
    } catch (ActivityFailure e) {
      throw failed(e);
    }
  }

  private ActivityFailure failed(ActivityFailure failure) {
    if (failure.kind() != ActivityFailure.Kind.CRASH) {
      // An abandoned thread may still be in these sessions, so no other may touch them.
      sessions.heartbeat.stop();
      sessions = new Sessions();
      openRuns.clear();
      supervisor.release();
    }
    return failure;
  }

  private record Abandoned(LocalWorker worker, @Nullable Launch launch)
      implements UnaryOperator<ActivityFailure> {
    @Override
    public ActivityFailure apply(ActivityFailure failure) {
      return worker.failed(failure).during(launch);
    }
  }

  /** The activity and its runs, from when it is loaded until a hang or a full heap costs them. */
  private final class Sessions implements Executor {
    final Heartbeat heartbeat = new Heartbeat();
    private @Nullable DirectWorker worker;
    private @Nullable ClassLoader classLoader;

    <T> T answer(Request<T> request, Disk disk) {
      if (worker == null) {
        Activity activity = loader.get();
        classLoader = activity.getClass().getClassLoader();
        worker = new DirectWorker(activity, this, heartbeat);
      }
      // Libraries expect to find their own classes and services through this loader.
      Thread.currentThread().setContextClassLoader(classLoader);
      return worker.call(request, disk);
    }

    @Override
    public void execute(Runnable advice) {
      Thread thread = new Thread(advice, "cabinet-advice");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** A class and not a lambda, since linking the first lambda would slow the start. */
  private record Task<T>(Sessions sessions, Request<T> request, Disk disk) implements Supplier<T> {
    @Override
    public T get() {
      try {
        return sessions.answer(request, disk);
      } catch (BadInput e) {
        throw e;
      } catch (OutOfMemoryError e) {
        sessions.worker = null; // Reporting it needs memory, which the sessions are holding.
        throw ActivityFailure.of(e);
      } catch (Throwable e) {
        throw ActivityFailure.of(e);
      }
    }
  }
}
