package cabinet.serve.room;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.profile.Daily;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Scenes;
import cabinet.ui.menu.MainMenu;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.play.PlayScreen;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One visitor's menu and games. It stays as it is between their connections. */
final class OwnRoom extends Room {
  private @Nullable Open open;

  /** The contents of the room. */
  private static final class Open {
    final Station station;
    final Seat seat;
    final GameLauncher launcher;
    final MainMenu menu;
    @Nullable PlayScreen lastPlayed;
    String playing;

    /** Whether the connection named its game, and so ends with it. */
    boolean endsAtMenu;

    Open(Station station, Services services) {
      this.station = station;
      seat = station.seat();
      launcher = new GameLauncher(seat, new Dice(services.secretSeed()), services.library());
      menu = new MainMenu(seat, services.library(), launcher, this::request);
      playing = station.visitor().playing();
    }

    GameRequest request(Playable activity) {
      return new GameRequest(
          activity, Map.of(), OptionalLong.empty(), null, seat.profile().files(), false);
    }

    Optional<PlayScreen> play() {
      return seat.find(PlayScreen.class);
    }
  }

  OwnRoom(Rooms rooms, Services services) {
    super(rooms, services);
  }

  @Override
  List<Station> stations() {
    return open == null ? List.of() : List.of(open.station);
  }

  /**
   * Shows the room on a connection, in place of any other.
   *
   * @param choice the game that the visitor named, if any
   * @param news what to tell them first, or else empty
   */
  void arrive(Visit visit, @Nullable Choice choice, String news) {
    boolean wasClosed = open == null;
    Open room =
        open == null ? new Open(new Station(this, services, visit.visitor()), services) : open;
    open = room;
    Visit earlier = room.station.visit();
    if (earlier != null) {
      earlier.refuse("You have opened Cabinet somewhere else, and your game goes on there.");
      room.station.disconnect();
    }
    room.station.connect(visit);
    visit.visitor().inSharedGame(false);
    if (room.seat.isEmpty()) {
      room.seat.push(room.menu);
    } else if (room.seat.isOnTop(room.menu)) {
      room.menu.activated();
    }
    room.endsAtMenu = choice != null;
    if (wasClosed
        && !room.playing.isEmpty()
        && (choice == null || choice.id().equals(room.playing))) {
      room.station.run(() -> resume(room));
    }
    if (choice != null) {
      room.station.run(() -> play(room, visit, choice));
    }
    if (!news.isEmpty()) {
      room.seat.push(Dialog.news(room.seat, Scenes::blank, "Shared game", news));
    }
  }

  /** Goes on with the game that was being played when the room closed, or the server stopped. */
  private void resume(Open room) {
    try {
      Playable activity = services.library().open(room.playing);
      if (room.seat.profile().savedGames(activity).hasAtLeast(1, null)) {
        room.launcher.openOver(room.menu, room.request(activity), IfSaved.RESUME);
      }
    } catch (BadInput e) {
      // It is no longer installed, so the menu stays.
    }
  }

  private void play(Open room, Visit visit, Choice choice) {
    Optional<Launch> current =
        room.play().map(PlayScreen::match).filter(it -> !it.status().isOver()).map(Match::launch);
    try {
      GameRequest request =
          new GameRequest(
              services.library().open(choice.id()),
              choice.options(),
              choice.seed(),
              null,
              room.seat.profile().files(),
              false);
      request = choice.daily() ? request.daily(Daily.today(services.clock())) : request;
      OptionalLong seed = request.seed();
      if (current
          .filter(it -> choice.isMetBy(it.info().id(), it.options()))
          .filter(it -> seed.orElse(it.seed()) == it.seed())
          .isEmpty()) {
        room.seat.returnTo(room.menu);
        IfSaved unasked = choice.afresh() ? IfSaved.IGNORE : IfSaved.OFFER_ALIKE;
        room.seat.push(room.launcher.screen(request, choice.resume() ? IfSaved.RESUME : unasked));
      }
    } catch (BadInput e) {
      visit.refuse(String.valueOf(e.getMessage()));
    }
  }

  @Override
  void depart(Visit visit) {
    if (open != null && open.station.visit() == visit) {
      open.station.disconnect();
    }
  }

  @Override
  long update() {
    Open room = open;
    if (room == null) {
      return Clock.NEVER;
    }
    room.station.wake();
    Visit visit = room.station.visit();
    boolean hasQuit = room.seat.isEmpty() || (room.endsAtMenu && room.seat.isOnTop(room.menu));
    if (room.seat.isEmpty()) {
      room.seat.push(room.menu);
    }
    noteGame(room);
    if (visit == null || visit.room() != this) {
      return Clock.NEVER;
    } else if (hasQuit && visit.client().isTerminal()) {
      visit.farewell("");
    } else {
      room.station.show(() -> room.play().map(PlayScreen::keysInUse).orElse(null));
    }
    return Clock.NEVER;
  }

  /** Stores what is being played, to come back to, and says so if a game can be shared. */
  private static void noteGame(Open room) {
    PlayScreen play = room.play().orElse(null);
    if (play == room.lastPlayed) {
      return;
    }
    room.lastPlayed = play;
    String id = play == null ? "" : play.match().launch().info().id();
    if (!id.equals(room.playing)) {
      room.playing = id;
      room.station.visitor().playing(id);
      if (play != null && play.match().seats() > 1) {
        room.station.run(() -> play.match().tell("To play someone elsewhere: Esc, then Invite."));
      }
    }
  }

  @Override
  List<DisplayInfo.Extra> extras(Station station, boolean inGame) {
    Sharing sharing = new Sharing(station, rooms, services);
    List<DisplayInfo.Extra> extras = new ArrayList<>();
    if (inGame) {
      station
          .seat()
          .find(PlayScreen.class)
          .filter(play -> play.match().seats() > 1)
          .ifPresent(
              play -> extras.add(new DisplayInfo.Extra("Invite", () -> sharing.invite(play))));
      return extras;
    }
    if (!station.visitor().sharedGame().isEmpty()) {
      extras.add(new DisplayInfo.Extra("Shared game", sharing::goBack));
    }
    extras.add(station.naming(() -> station.seat().notice("Your name is changed.")));
    extras.add(new DisplayInfo.Extra("Your link", sharing::showPersonalCode));
    return extras;
  }

  @Override
  void pluginsChanged() {
    Open room = open;
    if (room != null) {
      room.station.run(() -> room.menu.refresh(() -> {}));
    }
  }

  @Override
  void close() {
    Open room = open;
    if (room != null) {
      room.station.run(room.seat::quit);
      open = null;
    }
  }

  @Override
  void abandon() {
    Open room = open;
    open = null;
    if (room != null) {
      // A game that broke the room must not be the first thing that the next connection opens.
      room.station.visitor().playing("");
      room.seat.abandonGame();
    }
  }
}
