package cabinet.system.worker;

import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Request;
import cabinet.engine.run.Step;
import cabinet.engine.run.Worker;
import cabinet.engine.wire.AnswerCodec;
import cabinet.engine.wire.CueReader;
import cabinet.engine.wire.FailureCodec;
import cabinet.engine.wire.RequestCodec;
import cabinet.engine.wire.SceneReader;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.child.ChildJvm;
import cabinet.system.child.ChildProcess;
import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs an activity in another JVM, which can be confined and killed. The child supervises the
 * activity itself, so that it can say on which line a hang or an exit happened; the host waits a
 * little longer and then kills it. Nothing that the child sends is trusted. After any failure but a
 * crash, the next request starts a new child.
 */
public final class ChildWorker implements Worker, AutoCloseable {
  /** How much longer than the limit the host waits, which must cover starting a JVM. */
  private static final long GRACE_MILLIS = 15_000;

  private static final long LIVE_GRACE_MILLIS = 2000;
  private static final long IDLE_MILLIS = 2000;

  /** A run keeps every file that it reads, so a child must not ask for them without end. */
  private static final long MOST_FILE_BYTES = 64L << 20;

  private static final int LEAST_BYTES_A_FILE = 1024;

  private final ActivityPath activity;
  private final ChildJvm jvm;
  private final Limits limits;
  private final OutputStream printed;
  private final Supervisor supervisor = new Supervisor("cabinet-child");
  private final Set<Long> openRuns = new HashSet<>();
  private @Nullable Connection connection;
  private boolean closesWhenIdle;
  private @Nullable Thread idleTimer;

  /** Takes the stream for whatever the activity prints. The JVM starts with the first request. */
  public ChildWorker(ActivityPath activity, ChildJvm jvm, Limits limits, OutputStream printed) {
    this.activity = activity;
    this.jvm = jvm;
    this.limits = limits;
    this.printed = printed;
  }

  /** Has the child end soon after its last run does, so that nobody has to close this worker. */
  public synchronized ChildWorker closingWhenIdle() {
    closesWhenIdle = true;
    return this;
  }

  @Override
  public <T> T call(Request<T> request, Disk disk) {
    Exchange<T> exchange = new Exchange<>(connectFor(request), request, limits.of(request), disk);
    try {
      T answer = supervisor.call(exchange, backstop(request, exchange.limit(), GRACE_MILLIS), null);
      noteRuns(request);
      return answer;
    } catch (ActivityFailure e) {
      throw failed(e);
    } finally {
      startIdleTimer();
    }
  }

  @Override
  public Applied applyLive(Request.Apply request, Disk disk, @Nullable Launch launch) {
    Exchange<Applied> exchange =
        new Exchange<>(connectFor(request), request, limits.of(request), disk);
    try {
      return supervisor.callInline(
          exchange,
          backstop(request, exchange.limit(), LIVE_GRACE_MILLIS),
          null,
          new Abandoned(this, launch));
    } catch (ActivityFailure e) {
      throw failed(e);
    }
  }

  /** Steps that were played live can be played again in at most the time that they took then. */
  private static TimeLimit backstop(Request<?> request, TimeLimit limit, long grace) {
    double millis = (double) limit.millis() + grace;
    if (limit.perStep() && request instanceof Request.Apply apply) {
      for (Step step : apply.steps()) {
        millis += 100.0 + (apply.draws() ? Math.min(step.millis(), 1000) : step.millis());
      }
    }
    return new TimeLimit((long) millis, false, limit.what());
  }

  private synchronized Connection connectFor(Request<?> request) {
    cancelIdleTimer();
    if (connection == null) {
      if (request.needsOpenRun()) {
        throw new ActivityFailure(
            ActivityFailure.Kind.CANCELLED, "was stopped by an earlier failure");
      }
      connection = new Connection(jvm.start(WorkerMain.class, activity.files(), printed));
    }
    return connection;
  }

  private synchronized void noteRuns(Request<?> request) {
    if (request instanceof Request.Start start) {
      openRuns.add(start.run());
    } else if (request instanceof Request.Stop stop) {
      openRuns.remove(stop.run());
    } else if (request instanceof Request.Unload) {
      openRuns.clear();
    }
  }

  private synchronized ActivityFailure failed(ActivityFailure failure) {
    if (failure.kind() != ActivityFailure.Kind.CRASH
        || (connection != null && connection.isBroken)) {
      close();
    }
    return failure;
  }

  private synchronized void startIdleTimer() {
    if (closesWhenIdle && connection != null && openRuns.isEmpty()) {
      idleTimer =
          new Thread("cabinet-child-idle") {
            @Override
            public void run() {
              try {
                Thread.sleep(IDLE_MILLIS);
                closeIfIdle(this);
              } catch (InterruptedException e) {
                // The child is wanted again.
              }
            }
          };
      idleTimer.setDaemon(true);
      idleTimer.start();
    }
  }

  private synchronized void closeIfIdle(Thread timer) {
    if (timer.equals(idleTimer)) {
      idleTimer = null;
      close();
    }
  }

  private void cancelIdleTimer() {
    if (idleTimer != null) {
      idleTimer.interrupt();
      idleTimer = null;
    }
  }

  /** Kills the child, and waits until all that it printed has been passed on. */
  @Override
  public synchronized void close() {
    cancelIdleTimer();
    supervisor.release();
    openRuns.clear();
    if (connection != null) {
      connection.child.close();
      connection = null;
    }
  }

  /** These two are classes and not lambdas, since linking the first lambda would slow the start. */
  private record Exchange<T>(Connection with, Request<T> request, TimeLimit limit, Disk disk)
      implements Supplier<T> {
    @Override
    public T get() {
      return with.exchange(request, limit, disk);
    }
  }

  private record Abandoned(ChildWorker worker, @Nullable Launch launch)
      implements UnaryOperator<ActivityFailure> {
    @Override
    public ActivityFailure apply(ActivityFailure failure) {
      return worker.failed(failure).during(launch);
    }
  }

  private final class Connection {
    final ChildProcess child;
    volatile boolean isBroken;
    private final SceneReader scenes = new SceneReader();
    private final CueReader sounds = new CueReader();
    private boolean introduced;

    Connection(ChildProcess child) {
      this.child = child;
    }

    <T> T exchange(Request<T> request, TimeLimit limit, Disk disk) {
      try {
        if (!introduced) {
          introduced = true;
          child.send(activity.write(new WireWriter()).text(jvm.cache().toString()));
        }
        WireWriter out =
            new WireWriter().number(limit.millis()).flag(limit.perStep()).text(limit.what());
        RequestCodec.write(request, out);
        child.send(out);
        return answer(request, disk);
      } catch (IOException e) {
        isBroken = true;
        throw child.lost(e);
      }
    }

    private <T> T answer(Request<T> request, Disk disk) throws IOException {
      for (long fileBytes = 0; fileBytes <= MOST_FILE_BYTES; ) {
        WireReader in = child.receive();
        Message kind = in.constant(Message.values());
        if (kind == Message.ANSWER) {
          return AnswerCodec.read(request, scenes, sounds, in);
        } else if (kind == Message.REFUSAL) {
          throw new BadInput(in.text());
        } else if (kind == Message.FAILURE) {
          throw FailureCodec.read(in);
        }
        WireWriter reply =
            kind == Message.READ ? RemoteDisk.serveRead(in, disk) : RemoteDisk.serveWrite(in, disk);
        fileBytes += LEAST_BYTES_A_FILE + reply.size();
        child.send(reply);
      }
      isBroken = true;
      throw new ActivityFailure(
          ActivityFailure.Kind.MEMORY,
          "asked for more than " + (MOST_FILE_BYTES >> 20) + " MiB of files at once");
    }
  }
}
