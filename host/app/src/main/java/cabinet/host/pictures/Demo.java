package cabinet.host.pictures;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.script.SetUp;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * An activity's picture for the menu: its first scene or, if its jar has a {@code demo.script} at
 * the top, the scene that that script leads to.
 */
public final class Demo {
  private static final int THINK_MILLIS = 200;

  private Demo() {}

  /** Returns the picture, after telling which run is about to make it. */
  public static Scene of(Activity activity, Consumer<Launch> beginning) {
    List<String> lines = script(activity);
    SetUp setUp = new SetUp();
    lines.stream().filter(SetUp::covers).forEach(setUp::line);
    Launch launch = new Launch(activity, setUp.options(), setUp.seed().orElse(1));
    beginning.accept(launch);
    Run run = launch.start(new NoDisk());
    Script script = Script.on(run, THINK_MILLIS);
    lines.stream().filter(line -> !SetUp.covers(line)).forEach(script::line);
    return run.scene();
  }

  private static List<String> script(Activity activity) {
    try (InputStream in = activity.getClass().getResourceAsStream("/demo.script")) {
      return in == null ? List.of() : TextFiles.decode(in.readAllBytes()).lines().toList();
    } catch (IOException e) {
      throw UserFiles.unreadable("demo.script", e);
    }
  }

  private static final class NoDisk implements Disk {
    @Override
    public byte[] read(String name) {
      throw new BadInput("a picture for the menu reads no files");
    }

    @Override
    public void write(Map<String, byte[]> files) {
      throw new BadInput("a picture for the menu writes no files");
    }
  }
}
