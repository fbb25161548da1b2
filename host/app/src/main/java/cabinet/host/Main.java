package cabinet.host;

import cabinet.host.cli.Commands;
import cabinet.host.process.Ending;
import java.util.List;

/** The {@code cabinet} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Ending.exit(Commands.run(List.of(args)));
  }
}
