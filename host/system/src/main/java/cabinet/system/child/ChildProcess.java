package cabinet.system.child;

import cabinet.engine.run.ActivityFailure;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.os.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A running child, and the messages to and from it. */
public final class ChildProcess implements AutoCloseable {
  private static final long EXIT_MILLIS = 500;

  private final Process process;
  private final Keeper keeper;

  ChildProcess(ProcessBuilder builder, OutputStream printed) {
    keeper = new Keeper(builder, printed);
    keeper.start();
    process = keeper.awaitStart();
  }

  public void send(WireWriter message) throws IOException {
    message.sendTo(process.getOutputStream());
  }

  /** Waits for a message, whose size is bounded. */
  public WireReader receive() throws IOException {
    return WireReader.receive(process.getInputStream());
  }

  /** Returns the failure for a message that could not be sent, or that made no sense. */
  public ActivityFailure lost(IOException e) {
    try {
      if (process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS)) {
        return new ActivityFailure(
            ActivityFailure.Kind.EXIT,
            "ended its process, with exit status " + process.exitValue());
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return new ActivityFailure(
        ActivityFailure.Kind.CRASH, "sent an answer that makes no sense: " + e.getMessage());
  }

  /** Kills it and all that it started, and waits until what it printed has been passed on. */
  @Override
  public void close() {
    List<ProcessHandle> started = process.descendants().toList();
    // Process.destroy would close the streams, and lose what has been printed and not yet read.
    process.toHandle().destroyForcibly();
    for (ProcessHandle other : started) {
      other.destroyForcibly();
    }
    try {
      process.waitFor();
      keeper.join(EXIT_MILLIS);
      process.destroy();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Starts the process, and passes on what it prints. Linux kills a confined child when the thread
   * that started it ends, so that thread must last as long as the child.
   */
  private static final class Keeper extends Thread {
    private final ProcessBuilder builder;
    private final OutputStream printed;
    private final Semaphore tried = new Semaphore(0);
    private @Nullable Process process;
    private @Nullable IOException failure;

    Keeper(ProcessBuilder builder, OutputStream printed) {
      super("cabinet-child-keeper");
      this.builder = builder;
      this.printed = printed;
      setDaemon(true);
    }

    Process awaitStart() {
      tried.acquireUninterruptibly();
      if (process == null) {
        throw new Failure(
            "a second JVM cannot be started"
                + (failure == null ? "" : ": " + failure.getMessage()));
      }
      return process;
    }

    @Override
    public void run() {
      Process started;
      try {
        started = builder.start();
        process = started;
      } catch (IOException e) {
        failure = e;
        return;
      } finally {
        tried.release();
      }
      try (InputStream in = started.getErrorStream()) {
        in.transferTo(printed);
        started.waitFor();
      } catch (IOException | InterruptedException e) {
        // The child has gone, and has no more to say.
      }
    }
  }
}
