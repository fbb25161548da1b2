package cabinet.system.worker;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.engine.wire.AnswerCodec;
import cabinet.engine.wire.CueWriter;
import cabinet.engine.wire.FailureCodec;
import cabinet.engine.wire.RequestCodec;
import cabinet.engine.wire.SceneWriter;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.child.ChildJvm;
import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * The program of a {@link ChildWorker}'s JVM. It answers the requests on standard input with a
 * {@link LocalWorker}, and ends when the host does.
 */
public final class WorkerMain implements Limits, Supplier<Boolean> {
  /** Follows all that an activity printed before it was unloaded. No UTF-8 text has this byte. */
  public static final byte END_OF_PRINTING = (byte) 0xFF;

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream printing = System.err;
  private final Worker worker;
  private final Disk disk;
  private final CueWriter sounds = new CueWriter();
  private SceneWriter scenes = new SceneWriter();
  private TimeLimit limit = TimeLimit.NONE;

  private WorkerMain(InputStream in, OutputStream out) throws IOException {
    this.in = in;
    this.out = out;
    WireReader first = WireReader.receive(in);
    worker = new LocalWorker(new Loader(ActivityPath.read(first), Path.of(first.text())), this);
    disk = new RemoteDisk(in, out);
  }

  public static void main(String[] args) {
    InputStream in = System.in;
    try {
      WorkerMain main = new WorkerMain(in, ChildJvm.becomeChild());
      try {
        Supervisor.watch("cabinet-loop", main);
      } catch (ActivityFailure hang) {
        main.sendFailure(hang);
      }
    } catch (IOException e) {
      // The host has closed the pipe or has gone.
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  @Override
  public TimeLimit of(Request<?> request) {
    return limit;
  }

  /** Answers requests until the host closes the pipe. */
  @Override
  public Boolean get() {
    try {
      while (true) {
        WireReader message = WireReader.receive(in);
        limit = new TimeLimit(message.number(), message.flag(), message.text());
        answer(RequestCodec.read(message));
      }
    } catch (IOException e) {
      return true;
    }
  }

  private void answer(Request<?> request) throws IOException {
    try {
      Object answer =
          request instanceof Request.Apply apply && apply.draws()
              ? worker.applyLive(apply, disk, null)
              : worker.call(request, disk);
      if (request instanceof Request.Unload) {
        printing.write(END_OF_PRINTING);
        printing.flush();
      }
      WireWriter reply = new WireWriter().constant(Message.ANSWER);
      AnswerCodec.write(answer, scenes, sounds, reply);
      reply.sendTo(out);
    } catch (BadInput e) {
      new WireWriter().constant(Message.REFUSAL).text(String.valueOf(e.getMessage())).sendTo(out);
    } catch (RuntimeException | Error e) {
      sounds.reset();
      scenes = new SceneWriter();
      sendFailure(ActivityFailure.of(e));
    }
  }

  private void sendFailure(ActivityFailure failure) throws IOException {
    WireWriter reply = new WireWriter().constant(Message.FAILURE);
    FailureCodec.write(failure, reply);
    reply.sendTo(out);
  }

  private record Loader(ActivityPath activity, Path cache) implements Supplier<Activity> {
    @Override
    public Activity get() {
      return activity.load(cache);
    }
  }
}
