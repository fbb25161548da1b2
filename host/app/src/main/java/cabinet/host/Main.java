package cabinet.host;

import cabinet.api.Activity;
import cabinet.host.cli.Commands;
import cabinet.host.process.Ending;
import java.util.List;

/** The {@code cabinet} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Ending.exit(Commands.run(List.of(args)));
  }

  /** What {@link cabinet.api.Cabinet#play} calls. */
  public static void play(Activity own, String[] args) {
    Ending.exit(Commands.runOwn(own, List.of(args)));
  }
}
