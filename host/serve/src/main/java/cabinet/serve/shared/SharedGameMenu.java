package cabinet.serve.shared;

import cabinet.api.Info;
import cabinet.engine.input.HostCommand;
import cabinet.match.Match;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Overlay;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.SettingsScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The menu that Esc opens in a shared game, which goes on behind it. */
final class SharedGameMenu extends Overlay {
  private final SharedGameScreen screen;
  private final SharedGame game;

  SharedGameMenu(Seat person, SharedGameScreen screen, SharedGame game) {
    super(person, screen::frame, "Menu");
    this.screen = screen;
    this.game = game;
  }

  @Override
  protected String text() {
    // A narrow screen has no room for this in its corner.
    String who = new Presence(game, screen.seat()).who();
    return screen.isFull() ? who + ". The game goes on meanwhile." : who;
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>(List.of(Item.of("Back to the game", "Esc", this::back)));
    if (screen.seat() != Match.ONLOOKER) {
      items.add(leaving("Invite", screen::showInvitations));
      for (Proposal proposal : Proposal.values()) {
        if (proposal.isPossible(game.match().status())) {
          items.add(leaving(label(proposal), () -> screen.command(proposal.command())));
        }
      }
    }
    for (DisplayInfo.Extra extra : seat.display().extras(true)) {
      items.add(Item.of(extra.label(), "", extra.choose()));
    }
    Info info = game.match().launch().info();
    items.add(
        Item.of("Settings", "", () -> seat.push(new SettingsScreen(seat, this::backdrop, info))));
    items.add(leaving("Help", () -> screen.command(HostCommand.HELP)));
    items.add(leaving("Leave", () -> screen.command(HostCommand.QUIT)));
    return items;
  }

  private String label(Proposal proposal) {
    boolean open = game.proposal().equals(Optional.of(proposal));
    String verb = !open ? "Ask" : game.hasAgreed(screen.seat()) ? "Stop asking" : "Agree";
    return verb + " to " + proposal.words();
  }

  private Item leaving(String label, Runnable then) {
    return Item.of(
        label,
        "",
        () -> {
          back();
          then.run();
        });
  }
}
