package cabinet.ui.play;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.HostKeys;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Status;
import cabinet.match.Match;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Overlay;
import cabinet.ui.replay.RecordsScreen;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.OptionsForm;
import cabinet.ui.settings.SettingsScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The menu that Esc opens, which reaches everything. */
final class PauseMenu extends Overlay {
  private final Match match;
  private final Supplier<KeyMap> keys;
  private final boolean canTakeBack;
  private final Consumer<HostCommand> commands;

  /** Takes what carries out a command once the menu has closed. */
  PauseMenu(
      Seat seat,
      Supplier<Frame.Builder> behind,
      Match match,
      Supplier<KeyMap> keys,
      boolean canTakeBack,
      Consumer<HostCommand> commands) {
    super(seat, behind, "Paused");
    this.match = match;
    this.keys = keys;
    this.canTakeBack = canTakeBack;
    this.commands = commands;
  }

  @Override
  protected List<Item> items() {
    Status status = match.status();
    List<Item> items = new ArrayList<>(List.of(Item.of("Resume", "Esc", this::back)));
    for (DisplayInfo.Extra extra : seat.display().extras(true)) {
      items.add(Item.of(extra.label(), "", extra.choose()));
    }
    items.add(item(HostCommand.RESTART));
    if (canTakeBack) {
      items.add(item(HostCommand.TAKE_BACK));
    }
    if (status.canUndo()) {
      items.add(item(HostCommand.UNDO));
    }
    if (status.canRedo()) {
      items.add(item(HostCommand.REDO));
    }
    if (status.hasHints()) {
      items.add(item(HostCommand.HINT));
      items.add(item(HostCommand.AUTO));
    }
    if (!match.levels().isEmpty()) {
      items.add(item(HostCommand.LEVELS));
    }
    Playable activity = match.launch().activity();
    if (OptionsForm.appliesTo(activity)) {
      items.add(item(HostCommand.OPTIONS));
    }
    if (RecordsScreen.appliesTo(activity)) {
      items.add(Item.of("Records", "", () -> seat.push(new RecordsScreen(seat, activity))));
    }
    items.add(
        Item.of(
            "Settings",
            "",
            () -> seat.push(new SettingsScreen(seat, this::backdrop, activity.info()))));

    items.add(item(HostCommand.HELP));
    items.add(item(HostCommand.QUIT));
    return items;
  }

  private Item item(HostCommand command) {
    String key = hostKeys().name(command);
    return Item.of(command.label(), key, () -> leaveWith(command));
  }

  /** Returns the keys as they are in play, since that is where a player will try them. */
  private HostKeys hostKeys() {
    return new HostKeys(keys.get(), match.status(), false);
  }

  private void leaveWith(HostCommand command) {
    back();
    commands.accept(command);
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    HostCommand command = HostCommand.ofKey(key.key(), repeat);
    if (command == HostCommand.MENU) {
      back();
    } else if (command == null) {
      super.key(key, repeat);
    } else if (command.appliesTo(match.status())) {
      leaveWith(command);
    }
  }
}
