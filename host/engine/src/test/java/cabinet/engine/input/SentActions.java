package cabinet.engine.input;

import cabinet.engine.run.ActionOrigin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Writes down actions as script lines, and the host's commands by their names. */
final class SentActions implements Actions {
  final List<String> lines = new ArrayList<>();
  private final Supplier<String> suffix;

  SentActions(Supplier<String> suffix) {
    this.suffix = suffix;
  }

  @Override
  public void act(ActionOrigin origin, String action) {
    lines.add(origin.prefix() + action + suffix.get());
  }

  @Override
  public void command(HostCommand command) {
    lines.add(command.name());
  }
}
