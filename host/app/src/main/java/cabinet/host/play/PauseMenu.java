package cabinet.host.play;

import cabinet.api.Info;
import cabinet.api.render.Input;
import cabinet.engine.run.Run;
import cabinet.host.lists.Item;
import cabinet.host.lists.Overlay;
import cabinet.host.live.Arcade;
import cabinet.host.replay.RecordsScreen;
import cabinet.host.settings.SettingsScreen;
import java.util.ArrayList;
import java.util.List;

/** The menu that Esc opens, which reaches everything. */
final class PauseMenu extends Overlay {
  private final PlayScreen play;

  PauseMenu(Arcade arcade, PlayScreen play) {
    super(arcade, play::veiled, "Paused");
    this.play = play;
  }

  @Override
  protected List<Item> items() {
    Run run = play.run();
    List<Item> items = new ArrayList<>(List.of(Item.of("Resume", "Esc", this::back)));
    items.add(item("Restart", "R", ":restart"));
    if (run.canUndo()) {
      items.add(item("Undo", "U", ":undo"));
    }
    if (run.canRedo()) {
      items.add(item("Redo", "Y", ":redo"));
    }
    if (play.hasHints()) {
      items.add(item("Hint", "H", ":hint"));
      items.add(item("Play it for me", "", ":auto"));
    }
    if (play.onward().hasLevels()) {
      items.add(item("Levels", "", ":levels"));
    }
    Info info = run.launch().info();
    if (!info.measures().isEmpty()) {
      items.add(
          Item.of("Records", "", () -> arcade.push(new RecordsScreen(arcade, List.of(info.id())))));
    }
    items.add(
        Item.of("Settings", "", () -> arcade.push(new SettingsScreen(arcade, play::veiled, info))));
    items.add(item("Help", "?", ":help"));
    items.add(item("Save and quit", "Q", ":quit"));
    return items;
  }

  private Item item(String label, String key, String command) {
    return Item.of(label, key, () -> leaveWith(command));
  }

  private void leaveWith(String command) {
    back();
    play.command(command);
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    String command = HostKeys.command(key.key(), repeat);
    if (command.equals(":menu")) {
      back();
    } else if (command.isEmpty()) {
      super.key(key, repeat);
    } else if (!play.run().isOnTheClock()
        || (command.equals(":hint") && play.hasHints())
        || List.of(":restart", ":help", ":quit").contains(command)) {
      leaveWith(command);
    }
  }
}
