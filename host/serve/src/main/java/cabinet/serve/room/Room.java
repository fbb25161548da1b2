package cabinet.serve.room;

import cabinet.engine.run.ActivityFailure;
import cabinet.ui.seat.DisplayInfo;
import java.util.List;
import java.util.function.Consumer;

/**
 * Seats that share one {@link EventLoop}: a visitor's own, or those of a shared game. Whatever is
 * slow or fails in one room is nothing to the others. A room opens its contents when someone
 * arrives, and may be entered again after it has closed them.
 */
abstract class Room {
  final Rooms rooms;
  final Services services;
  private final EventLoop loop;

  Room(Rooms rooms, Services services) {
    this.rooms = rooms;
    this.services = services;
    loop = new EventLoop(services, this::afterEvents, this::failed);
  }

  /** Has the loop do something. Any thread may call this, and none but the loop's the rest. */
  final void post(Runnable work) {
    loop.post(work);
  }

  /** Has the loop do something at a visit's station. A fault in that ends only the visit. */
  final void post(Visit visit, Consumer<Station> work) {
    post(
        () -> {
          try {
            stations().stream().filter(it -> it.visit() == visit).findFirst().ifPresent(work);
          } catch (ActivityFailure e) {
            throw e;
          } catch (RuntimeException e) {
            services.failures().accept(e);
            visit.refuse("The server could not deal with that. Connect again to go on.");
          }
        });
  }

  private long afterEvents() {
    long next = update();
    for (Station station : stations()) {
      next = Math.min(next, station.nextWake());
    }
    return next;
  }

  /** Sends everyone away after a fault that no screen outlives. The saved game is as last drawn. */
  private void failed(Throwable fault) {
    String message = "The server failed in this game. Connect again to go on.";
    if (fault instanceof ActivityFailure failure) {
      message = services.report(failure);
    } else {
      services.failures().accept(fault);
    }
    try {
      abandon();
    } finally {
      for (Visit visit : rooms.visitsIn(this)) {
        sendAway(visit, message);
      }
    }
  }

  /** Gets a visit out of the room, for a reason that the person is to be told. */
  void sendAway(Visit visit, String reason) {
    visit.refuse(reason);
  }

  abstract List<Station> stations();

  /** Does what has fallen due, and sends frames. Returns when the room itself next needs waking. */
  abstract long update();

  /** Returns what the server adds to a station's menus. */
  abstract List<DisplayInfo.Extra> extras(Station station, boolean inGame);

  abstract void depart(Visit visit);

  void pluginsChanged() {}

  /** Saves and closes what is open. */
  abstract void close();

  /** Drops what is open, without calling any activity. */
  abstract void abandon();
}
