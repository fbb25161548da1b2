package cabinet.engine.input;

import cabinet.api.render.Hint;
import cabinet.engine.run.Status;
import java.util.ArrayList;
import java.util.List;

/** Builds the line of key hints. A renderer that is short of room keeps the first and last two. */
final class HintLine {
  private final List<Hint> hints = new ArrayList<>();
  private final HostKeys host;

  HintLine(HostKeys host) {
    this.host = host;
  }

  /** Returns the hints while a prompt is open, given the action that cancels it, if any. */
  List<Hint> asking(Focus focus, String cancelAction) {
    if (focus.isHome()) {
      add("Enter", "Answer");
    } else {
      add(KeyLegend.ALL_ARROWS, "Move");
      add("Enter", "Choose");
    }
    add(focus.canTab() ? "Tab" : "", "Switch");
    if (cancelAction.isEmpty()) {
      add(HostCommand.MENU, "Menu");
    } else {
      hints.add(new Hint("Esc", "Cancel", cancelAction));
    }
    add(HostCommand.QUIT, "Quit");
    return hints;
  }

  /** Returns the hints while something is in hand. */
  List<Hint> carrying(Focus focus) {
    add(KeyLegend.ALL_ARROWS, "Choose a place");
    add(focus.chooseKey(), "Drop");
    add("Esc", "Put back");
    add(HostCommand.HELP, "Help");
    add(HostCommand.QUIT, "Quit");
    return hints;
  }

  /** Returns the hints in play, around those of the activity's own keys. */
  List<Hint> playing(Focus focus, List<Hint> own, Status status) {
    if (!focus.isHome()) {
      add(KeyLegend.ALL_ARROWS, "Move");
      add(focus.chooseKey(), focus.isOnMovable() ? "Pick up" : "Choose");
      add(focus.canTab() && focus.gets("tab") ? "Tab" : "", "Switch");
    }
    for (Hint hint : own) {
      if (!focus.hides(hint)) {
        hints.add(hint);
      }
    }
    return withHosts(status);
  }

  /** Returns the hints once the run has ended. */
  List<Hint> over(Status status) {
    add(HostCommand.RESTART, "Restart");
    return withHosts(status);
  }

  private List<Hint> withHosts(Status status) {
    if (status.canUndo()) {
      add(HostCommand.UNDO, "Undo");
    }
    add(HostCommand.HINT, "Hint");
    if (status.isOnTheClock() && host.of(HostCommand.MENU).contains("p")) {
      hints.add(new Hint("P", "Pause", HostCommand.MENU.token()));
    } else {
      add(HostCommand.MENU, status.isOnTheClock() ? "Pause" : "Menu");
    }
    add(HostCommand.HELP, "Help");
    add(HostCommand.QUIT, "Quit");
    return hints;
  }

  void add(String keys, String label) {
    if (!keys.isEmpty()) {
      hints.add(new Hint(keys, label, ""));
    }
  }

  private void add(HostCommand command, String label) {
    String key = host.name(command);
    if (!key.isEmpty()) {
      hints.add(new Hint(key, label, command.token()));
    }
  }
}
