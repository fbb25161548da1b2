package cabinet.ui.seat;

import cabinet.api.BadInput;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.Lines;

/**
 * An activity's picture for the menu: its first scene or, if its jar has a {@code demo.script} at
 * the top, the scene that that script leads to.
 */
final class Demo {
  private static final int THINK_MILLIS = 200;

  private Demo() {}

  /**
   * Returns the picture.
   *
   * @throws BadInput if the activity cannot start without a file, or refuses its own script
   */
  static Scene of(Playable activity) {
    Disk noFiles = MemoryDisk.empty();
    String text = activity.worker().call(new Request.ReadDemo(), noFiles);
    try (ScriptReader reader = ScriptReader.ofScript(Lines.of("demo.script", text));
        Run run =
            new Launch(
                    activity,
                    reader.header().options(),
                    reader.header().seed().orElse(1),
                    reader.header().memory())
                .start(noFiles)) {
      Script script = Script.on(run, THINK_MILLIS);
      for (ScriptLine line = reader.next(); line != null; line = reader.next()) {
        script.line(line, reader);
      }
      return run.scene();
    }
  }
}
