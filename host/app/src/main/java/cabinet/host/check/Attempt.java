package cabinet.host.check;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.host.storage.ScratchFiles;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One game under inspection. Whatever the activity throws passes through. */
final class Attempt {
  /** Hints are asked for to see that they work, and need not be good. */
  private static final long THINK_MILLIS = 20;

  private final Start start;
  private final Launch launch;
  private final List<String> lines = new CopyOnWriteArrayList<>();
  private volatile long heartbeat = System.nanoTime();
  private @Nullable Run run;
  private @Nullable Script script;

  Attempt(Activity activity, Start start) {
    this.start = start;
    launch = new Launch(activity, start.options(), start.seed());
  }

  Run begin() {
    run = launch.start(new ScratchFiles());
    script = Script.on(run, THINK_MILLIS);
    return run;
  }

  /** Carries out a line, unless the activity refuses it. */
  void take(String line) {
    heartbeat = System.nanoTime();
    int before = launch.journal().size();
    lines.add(line);
    try {
      Objects.requireNonNull(script).line(line);
    } catch (BadInput refusal) {
      // A refused action is taken back. A refusal in the middle of anything else ends a run.
      if (launch.journal().size() > before) {
        throw refusal;
      }
      lines.remove(lines.size() - 1);
      return;
    }
    if (line.equals("hint")) {
      // Advice depends on the speed of the machine, so the script gets the move itself.
      lines.remove(lines.size() - 1);
      if (launch.journal().size() > before) {
        lines.add(launch.journal().line(before));
      }
    }
  }

  /** Returns the lines so far, the one under way included. Any thread may ask. */
  List<String> lines() {
    return List.copyOf(lines);
  }

  /** Returns a number that changes while it gets on, if only by a computer's moves. */
  long pulse() {
    return heartbeat + launch.journal().size();
  }

  Start start() {
    return start;
  }
}
