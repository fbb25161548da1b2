package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Run;
import cabinet.system.child.ChildJvm;
import cabinet.system.worker.ActivityPath;
import cabinet.system.worker.ChildWorker;
import org.jspecify.annotations.Nullable;

/**
 * One submission, or the model, in a child JVM. The child serves game after game, and loads the
 * classes anew for each, so that no static field carries over.
 */
final class Program implements AutoCloseable {
  private final PrintedOutput printed = new PrintedOutput();
  private final Deadline deadline;
  private final ChildWorker worker;
  private @Nullable Playable unplayed;
  private boolean loaded;

  /** The child starts when it is first needed, and again after a hang or an exit. */
  Program(ActivityPath code, ChildJvm jvm, long millis) {
    deadline = new Deadline(millis);
    worker = new ChildWorker(code, jvm, deadline, printed);
  }

  /** Returns the activity, in classes that have played no game. */
  Playable load() {
    Playable activity = unplayed;
    if (activity == null) {
      unload();
      loaded = true;
      activity = Playable.of(worker);
      unplayed = activity;
    }
    return activity;
  }

  /** Starts a game of the activity that {@link #load} gave, which may take some real time. */
  Run start(Launch launch, Disk disk, long millis) {
    unplayed = null;
    deadline.reset(millis);
    return launch.start(disk);
  }

  /** Ends the game, and returns what was printed during it. */
  String unload() {
    unplayed = null;
    if (loaded) {
      loaded = false;
      try {
        worker.call(new Request.Unload(), MemoryDisk.empty());
        printed.awaitEnd();
      } catch (ActivityFailure | BadInput e) {
        worker.close();
      }
    }
    return printed.take();
  }

  @Override
  public void close() {
    worker.close();
  }
}
