package cabinet.serve.room;

import cabinet.api.BadInput;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Playable;
import cabinet.match.Match;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.match.profile.Storage;
import cabinet.match.profile.UserFiles;
import cabinet.match.profile.Warnings;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.shared.SharedGame;
import cabinet.serve.shared.SharedGameScreen;
import cabinet.serve.store.StoredGame;
import cabinet.serve.store.VisitorFiles;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Screen;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shared game, with a station for each connection to it. */
final class SharedRoom extends Room {
  private static final String ENDED = "This game has been ended by whoever began it.";

  private final String id;
  private final Map<Station, SharedGameScreen> screens = new LinkedHashMap<>();
  private @Nullable SharedGame game;

  /** The invitations that the first seat was shown, which close once everyone has come. */
  private @Nullable Runnable onceFull;

  SharedRoom(Rooms rooms, Services services, String id) {
    super(rooms, services);
    this.id = id;
  }

  /** Returns the profile that a shared game is saved in. */
  static Profile profileOf(StoredGame game, Warnings warnings) {
    Storage storage = game.storage();
    UserFiles files = new VisitorFiles(storage, warnings, (name, content) -> {});
    return new Profile("", storage, new Settings(storage, warnings), files, warnings);
  }

  @Override
  List<Station> stations() {
    return List.copyOf(screens.keySet());
  }

  /** Seats a connection. It takes the place of an older one of the same visitor's. */
  void arrive(Visit visit, int seat) {
    SharedGame open;
    try {
      open = game == null ? open() : game;
      makeRoom(open, visit, seat);
    } catch (BadInput e) {
      sendAway(visit, String.valueOf(e.getMessage()));
      return;
    }
    if (!visit.isInvited()) {
      visit.visitor().inSharedGame(true);
    }
    Station station = new Station(this, services, visit.visitor());
    SharedGameScreen screen =
        new SharedGameScreen(station.seat(), open, seat, station, station::redraw);
    screens.put(station, screen);
    station.connect(visit);
    station.seat().push(screen);
    if (seat == 1 && open.hasFreeSeat()) {
      Screen shown = screen.showInvitations();
      onceFull = () -> station.run(() -> station.seat().remove(shown));
    } else if (onceFull != null && screen.isFull()) {
      onceFull.run();
      onceFull = null;
    }
  }

  private SharedGame open() {
    StoredGame stored = services.store().game(id);
    if (!stored.exists()) {
      throw new BadInput(ENDED);
    }
    Profile profile = profileOf(stored, message -> stations().forEach(it -> it.warn(message)));
    profile.shareRecords(services.store().records());
    Playable activity = services.library().open(stored.activity());
    game = new SharedGame(stored, activity, profile, services.clock(), services::secretSeed);
    return game;
  }

  private void makeRoom(SharedGame open, Visit visit, int seat) {
    if (seat == Match.ONLOOKER) {
      if (open.onlookers() >= ServerLimits.ONLOOKERS) {
        throw new BadInput("This game has its limit of " + ServerLimits.ONLOOKERS + " onlookers.");
      }
      return;
    } else if (!open.hasSeat(seat)) {
      throw new BadInput("This game no longer has that seat.");
    }
    for (Station station : stations()) {
      Visit holder = station.visit();
      if (holder == null || Objects.requireNonNull(screens.get(station)).seat() != seat) {
        continue;
      } else if (!holder.visitor().id().equals(visit.visitor().id())) {
        throw new BadInput("Someone has that seat now. Ask for the link to watch.");
      }
      holder.refuse("You have opened this game somewhere else, and it goes on there.");
      depart(holder);
    }
  }

  @Override
  void depart(Visit visit) {
    for (Station station : stations()) {
      if (station.visit() == visit) {
        screens.remove(station);
        station.disconnect();
        station.seat().quit();
      }
    }
  }

  @Override
  long update() {
    SharedGame open = game;
    if (open == null) {
      return Clock.NEVER;
    } else if (open.nextWake() <= services.clock().now()) {
      open.wake();
    }
    for (Station station : stations()) {
      station.wake();
      Visit visit = station.visit();
      if (station.seat().isEmpty() && visit != null) {
        depart(visit);
        left(visit);
      }
    }
    screens.forEach((station, screen) -> station.show(screen::keysInUse));
    return open.nextWake();
  }

  private void left(Visit visit) {
    if (visit.isInvited()) {
      visit.farewell("You have left the game. The same invitation brings you back.");
    } else {
      rooms.toOwnRoom(visit, null, "");
    }
  }

  /** Whoever has a menu goes back to it. */
  @Override
  void sendAway(Visit visit, String reason) {
    if (visit.isInvited()) {
      visit.refuse(reason);
    } else {
      rooms.toOwnRoom(visit, null, reason);
    }
  }

  @Override
  List<DisplayInfo.Extra> extras(Station station, boolean inGame) {
    SharedGame open = Objects.requireNonNull(game);
    int seat = Objects.requireNonNull(screens.get(station)).seat();
    DisplayInfo.Extra naming =
        station.naming(() -> open.named(seat, station.seat().profile().name()));
    return seat == 1
        ? List.of(naming, new DisplayInfo.Extra("End it for everyone", () -> askToEnd(station)))
        : List.of(naming);
  }

  private void askToEnd(Station station) {
    Runnable end =
        () -> {
          station.visitor().sharedGame("");
          rooms.endSharedGame(id);
        };
    station
        .seat()
        .push(
            new Dialog(station.seat(), Scenes::blank, "End this game?", "Its links will stop.")
                .answer("No, go on", () -> {})
                .answer("Yes, end it", end));
  }

  /** Deletes the game, and sends everyone away. */
  void end() {
    close();
    try {
      services.store().game(id).delete();
    } catch (IOException e) {
      services.failures().accept(e);
    }
    rooms.visitsIn(this).forEach(it -> sendAway(it, it.isInvited() ? ENDED : ""));
  }

  @Override
  void close() {
    empty().ifPresent(SharedGame::close);
  }

  @Override
  void abandon() {
    empty().ifPresent(SharedGame::abandon);
  }

  private Optional<SharedGame> empty() {
    Optional<SharedGame> open = Optional.ofNullable(game);
    game = null;
    onceFull = null;
    screens.clear();
    return open;
  }
}
