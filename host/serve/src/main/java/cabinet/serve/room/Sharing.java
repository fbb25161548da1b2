package cabinet.serve.room;

import cabinet.api.BadInput;
import cabinet.match.Match;
import cabinet.serve.store.Codes;
import cabinet.serve.store.StoredGame;
import cabinet.serve.store.Visitor;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Scenes;
import cabinet.ui.menu.MainMenu;
import cabinet.ui.play.PlayScreen;
import cabinet.ui.seat.Seat;
import java.io.IOException;

/** What a visitor does in their own room to bring in other people, or other devices. */
final class Sharing {
  private final Station station;
  private final Seat seat;
  private final Visitor visitor;
  private final Rooms rooms;
  private final Services services;

  Sharing(Station station, Rooms rooms, Services services) {
    this.station = station;
    this.rooms = rooms;
    this.services = services;
    seat = station.seat();
    visitor = station.visitor();
  }

  /** Makes a shared game of one at this keyboard. A visitor has only one at a time. */
  void invite(PlayScreen play) {
    String earlier = visitor.sharedGame();
    StoredGame old = earlier.isEmpty() ? null : services.store().game(earlier);
    if (old == null || !old.exists()) {
      share(play);
      return;
    }
    String text = "You are sharing a game of " + old.title() + " already. Its links will stop.";
    seat.push(
        new Dialog(seat, Scenes::blank, "End your other game?", text)
            .answer("No, keep it", () -> {})
            .answer(
                "Yes, end it",
                () -> {
                  rooms.endSharedGame(earlier);
                  share(play);
                }));
  }

  private void share(PlayScreen play) {
    Match match = play.match();
    StoredGame game = services.store().game(Codes.random());
    try {
      game.create(match.launch(), match.seats());
      // A game with no moves gets a new seed, since this person has seen every seat's side of it.
      if (match.hasMoves() && !match.status().isOver()) {
        SharedRoom.profileOf(game, station)
            .savedGames(match.launch().activity())
            .add(match::record);
      }
      visitor.sharedGame(game.id());
    } catch (BadInput | IOException e) {
      rooms.endSharedGame(game.id());
      seat.push(Dialog.news(seat, Scenes::blank, "It cannot be shared", "" + e.getMessage()));
      return;
    }
    play.closeAndDiscard();
    seat.find(MainMenu.class).ifPresent(seat::returnTo);
    goBack();
  }

  /** Takes the visitor to their shared game. */
  void goBack() {
    Visit visit = station.visit();
    if (visit != null) {
      rooms.toSharedGame(visit, visitor.sharedGame(), 1);
    }
  }

  void showPersonalCode() {
    String text = "It opens your name and games in any browser or terminal. Keep it to yourself.";
    try {
      Dialog dialog = new Dialog(seat, Scenes::blank, "Your link", text);
      station.addTo(dialog, seat.profile().name(), visitor.personalCode());
      seat.push(dialog);
    } catch (BadInput e) {
      seat.notice(String.valueOf(e.getMessage()));
    }
  }
}
