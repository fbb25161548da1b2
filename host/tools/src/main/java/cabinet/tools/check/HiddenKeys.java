package cabinet.tools.check;

import cabinet.api.Control;
import cabinet.engine.input.HostCommand;
import cabinet.engine.run.Run;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the controls that take a key from the host, which players expect to work in every game. */
final class HiddenKeys {
  private final Map<String, String> actionsByKey = new LinkedHashMap<>();

  /** A game that is on the clock at any time has no undo, so its keys are free. */
  private final Set<HostCommand> offered = EnumSet.allOf(HostCommand.class);

  void note(Run run) {
    for (Control control : run.launch().controls()) {
      control.keys().forEach(key -> actionsByKey.putIfAbsent(key, control.action()));
    }
    if (run.launch().controls().stream().anyMatch(control -> !control.typed().isEmpty())) {
      // Where there is typing, players expect this key to erase.
      actionsByKey.remove("backspace");
    }
    if (!run.status().isOver()) {
      offered.removeIf(command -> !command.appliesTo(run.status()));
    }
  }

  List<Finding> findings() {
    List<Finding> found = new ArrayList<>();
    actionsByKey.forEach(
        (key, action) -> {
          HostCommand command = HostCommand.ofKey(key, false);
          // Ctrl-Z and Ctrl-Y are only second choices, and activities had them before the host did.
          boolean spare = key.equals("ctrl-z") || key.equals("ctrl-y");
          if (command != null && offered.contains(command) && !spare) {
            String problem =
                "the control '%s' has the key %s, which is the host's for \"%s\""
                    .formatted(action, key, command.label());
            found.add(new Finding(Rule.HOST_KEY, "info()", problem));
          }
        });
    return found;
  }
}
