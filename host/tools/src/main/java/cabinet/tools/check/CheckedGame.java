package cabinet.tools.check;

import cabinet.api.BadInput;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One game under inspection. Whatever its worker throws passes through. */
final class CheckedGame implements AutoCloseable {
  /** Hints are asked for to see that they work, and need not be good. */
  private static final long THINK_MILLIS = 20;

  private final GameSetup setup;
  private final Launch launch;
  private final List<String> lines = new ArrayList<>();
  private @Nullable Run run;
  private @Nullable Script script;

  CheckedGame(Playable activity, GameSetup setup) {
    this.setup = setup;
    launch = new Launch(activity, setup.options(), setup.seed());
  }

  Run begin(Disk files) {
    run = launch.start(new MemoryDisk(Map.of(), files));
    script = Script.on(run, THINK_MILLIS);
    return run;
  }

  /** Carries out a line, unless the activity refuses it. */
  void take(String line) {
    int before = launch.journal().size();
    lines.add(line);
    try {
      Objects.requireNonNull(script).line(line);
    } catch (BadInput refusal) {
      // A refused action is taken back. A refusal in a tick or in the computer's reply is a crash.
      if (line.startsWith("wait") || launch.journal().size() > before) {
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

  /** Returns the lines so far, the one under way included. */
  List<String> lines() {
    return List.copyOf(lines);
  }

  /** Returns a whole script that leads to the present position. */
  List<String> script() {
    return setup.script(lines);
  }

  @Override
  public void close() {
    if (run != null) {
      run.close();
    }
  }
}
