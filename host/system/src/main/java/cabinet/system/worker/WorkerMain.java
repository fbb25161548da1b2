package cabinet.system.worker;

import cabinet.api.BadInput;
import cabinet.api.scene.Scene;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.engine.wire.AnswerCodec;
import cabinet.engine.wire.FailureCodec;
import cabinet.engine.wire.RequestCodec;
import cabinet.engine.wire.SceneWriter;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.Streams;
import cabinet.system.os.TimeLimit;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * The program of a {@link ChildWorker}'s JVM. It answers the requests on standard input with a
 * {@link LocalWorker}, and ends when the host does.
 */
public final class WorkerMain implements Limits {
  private final InputStream in = System.in;
  private final OutputStream out =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
  private final SceneWriter scenes = new SceneWriter();
  private TimeLimit limit = TimeLimit.NONE;

  private WorkerMain() {}

  public static void main(String[] args) {
    WorkerMain main = new WorkerMain();
    Streams streams = Streams.ofProcess();
    streams.divertTo(streams.err());
    ShutdownHook.install(streams);
    endWithParent();
    try {
      main.serve();
    } catch (IOException e) {
      // The host has closed the pipe or has gone.
    }
    Runtime.getRuntime().halt(0);
  }

  private static void endWithParent() {
    Thread watch =
        new Thread("cabinet-parent-watch") {
          @Override
          public void run() {
            ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().join());
            Runtime.getRuntime().halt(1);
          }
        };
    watch.setDaemon(true);
    watch.start();
  }

  @Override
  public TimeLimit of(Request<?> request) {
    return limit;
  }

  private void serve() throws IOException {
    WireReader first = WireReader.receive(in);
    ActivityPath activity = new ActivityPath(Path.of(first.text()), first.text());
    Path cache = Path.of(first.text());
    Worker worker = new LocalWorker(() -> activity.load(cache), this);
    Disk disk = new RemoteDisk(in, out);
    while (true) {
      WireReader message = WireReader.receive(in);
      limit = new TimeLimit(message.number(), message.flag(), message.text());
      Request<?> request = RequestCodec.read(message);
      try {
        Object answer = worker.call(request, disk);
        WireWriter reply = new WireWriter().constant(Message.ANSWER);
        AnswerCodec.write(answer, scenes, reply);
        reply.sendTo(out);
        if (answer instanceof Scene || (answer instanceof Applied done && done.scene() != null)) {
          scenes.sent();
        }
      } catch (BadInput e) {
        new WireWriter().constant(Message.REFUSAL).text(String.valueOf(e.getMessage())).sendTo(out);
      } catch (RuntimeException | Error e) {
        WireWriter reply = new WireWriter().constant(Message.FAILURE);
        FailureCodec.write(ActivityFailure.of(e), reply);
        reply.sendTo(out);
      }
    }
  }
}
