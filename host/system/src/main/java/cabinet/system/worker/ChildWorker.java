package cabinet.system.worker;

import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Request;
import cabinet.engine.run.Step;
import cabinet.engine.run.Worker;
import cabinet.engine.wire.AnswerCodec;
import cabinet.engine.wire.FailureCodec;
import cabinet.engine.wire.RequestCodec;
import cabinet.engine.wire.SceneReader;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.os.Failure;
import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs an activity in another JVM, which can be killed. The child supervises the activity itself,
 * so that it can say on which line a hang or an exit happened; the host waits a little longer and
 * then kills it. Nothing that the child sends is trusted. After any failure but a crash, the next
 * request starts a new child.
 */
public final class ChildWorker implements Worker, AutoCloseable {
  /** How much longer than the limit the host waits, which must cover starting a JVM. */
  private static final long GRACE_MILLIS = 15_000;

  private static final long EXIT_MILLIS = 500;

  private final ActivityPath activity;
  private final ChildJvm jvm;
  private final Limits limits;
  private final OutputStream printed;
  private final Supervisor supervisor = new Supervisor("cabinet-child");
  private volatile @Nullable Connection connection;

  /** Takes the stream for whatever the activity prints. The JVM starts with the first request. */
  public ChildWorker(ActivityPath activity, ChildJvm jvm, Limits limits, OutputStream printed) {
    this.activity = activity;
    this.jvm = jvm;
    this.limits = limits;
    this.printed = printed;
  }

  @Override
  public <T> T call(Request<T> request, Disk disk) {
    Connection open = connection;
    if (open == null && request.needsOpenRun()) {
      throw new ActivityFailure(
          ActivityFailure.Kind.CANCELLED, "was stopped by an earlier failure");
    }
    Connection child = open == null ? connect() : open;
    TimeLimit limit = limits.of(request);
    try {
      return supervisor.call(
          () -> child.exchange(request, limit, disk), backstop(request, limit), null);
    } catch (ActivityFailure e) {
      if (e.kind() != ActivityFailure.Kind.CRASH || child.isBroken) {
        close();
      }
      throw e;
    }
  }

  /** Steps that were played live can be played again in at most the time that they took then. */
  private static TimeLimit backstop(Request<?> request, TimeLimit limit) {
    double millis = (double) limit.millis() + GRACE_MILLIS;
    if (limit.perStep() && request instanceof Request.Apply apply) {
      for (Step step : apply.steps()) {
        millis += 100.0 + step.millis();
      }
    }
    return new TimeLimit((long) millis, false, limit.what());
  }

  private Connection connect() {
    try {
      Connection started = new Connection(jvm.start());
      connection = started;
      return started;
    } catch (IOException e) {
      throw new Failure("a second JVM cannot be started: " + e.getMessage());
    }
  }

  /** Kills the child, and waits until all that it printed has been passed on. */
  @Override
  public void close() {
    Connection open = connection;
    connection = null;
    supervisor.release();
    if (open != null) {
      open.kill();
    }
  }

  private final class Connection {
    private final Process process;
    private final Thread printer;
    private final SceneReader scenes = new SceneReader();
    private boolean introduced;
    volatile boolean isBroken;

    Connection(Process process) {
      this.process = process;
      printer = new Thread(this::copyPrinted, "cabinet-child-output");
      printer.setDaemon(true);
      printer.start();
    }

    private void copyPrinted() {
      try (InputStream in = process.getErrorStream()) {
        in.transferTo(printed);
      } catch (IOException e) {
        // The child has gone, and has no more to say.
      }
    }

    <T> T exchange(Request<T> request, TimeLimit limit, Disk disk) {
      try {
        if (!introduced) {
          introduced = true;
          send(
              new WireWriter()
                  .text(activity.path().toString())
                  .text(activity.id())
                  .text(jvm.cache().toString()));
        }
        WireWriter out =
            new WireWriter().number(limit.millis()).flag(limit.perStep()).text(limit.what());
        RequestCodec.write(request, out);
        send(out);
        while (true) {
          WireReader in = WireReader.receive(process.getInputStream());
          switch (in.constant(Message.values())) {
            case ANSWER -> {
              return AnswerCodec.read(request, scenes, in);
            }
            case REFUSAL -> throw new BadInput(in.text());
            case FAILURE -> throw FailureCodec.read(in);
            case READ -> send(RemoteDisk.serveRead(in, disk));
            case WRITE -> send(RemoteDisk.serveWrite(in, disk));
          }
        }
      } catch (IOException e) {
        isBroken = true;
        throw lost(e);
      }
    }

    private void send(WireWriter message) throws IOException {
      message.sendTo(process.getOutputStream());
    }

    private ActivityFailure lost(IOException e) {
      try {
        if (process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS)) {
          return new ActivityFailure(
              ActivityFailure.Kind.EXIT,
              "ended the process, with exit status " + process.exitValue());
        }
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
      return new ActivityFailure(
          ActivityFailure.Kind.CRASH, "sent an answer that makes no sense: " + e.getMessage());
    }

    void kill() {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      // Process.destroy would close the streams, and lose what has been printed and not yet read.
      process.toHandle().destroyForcibly();
      try {
        process.waitFor();
        printer.join(EXIT_MILLIS);
        process.destroy();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
