package cabinet.serve.room;

import cabinet.api.BadInput;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.store.Pass;
import cabinet.serve.store.StoredGame;
import cabinet.serve.store.Visitor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which connection is in which room. It closes rooms that stay empty. Any thread may use it. */
public final class Rooms {
  private final Services services;
  private final Set<Visit> visits = new HashSet<>();
  private final Map<String, OwnRoom> own = new HashMap<>();
  private final Map<String, SharedRoom> shared = new HashMap<>();

  /** The rooms that nobody is in, the longest empty first, each with the timer that closes it. */
  private final Map<Room, Future<?>> empty = new LinkedHashMap<>();

  private boolean stopping;

  public Rooms(Services services) {
    this.services = services;
  }

  /**
   * Lets a connection in.
   *
   * @param identity a secret that it has proved, which says who it is unless the pass does
   * @param choice the game that it names, if any
   * @throws BadInput if there is no room for it
   */
  public Visit enter(Pass pass, String identity, Client client, @Nullable Choice choice) {
    Visitor visitor = services.store().visitor(pass, identity);
    Visit visit =
        new Visit(this, visitor, client, pass instanceof Pass.Invitation, services.clock());
    admit(visit);
    if (pass instanceof Pass.Invitation invitation) {
      toSharedGame(visit, invitation.game(), invitation.seat());
    } else if (visitor.isInSharedGame() && wantsSharedGame(visitor, choice)) {
      toSharedGame(visit, visitor.sharedGame(), 1);
    } else {
      toOwnRoom(visit, choice, "");
    }
    return visit;
  }

  private boolean wantsSharedGame(Visitor visitor, @Nullable Choice choice) {
    if (visitor.sharedGame().isEmpty()) {
      return false;
    }
    StoredGame game = services.store().game(visitor.sharedGame());
    return choice == null || choice.isMetBy(game.activity(), game.options());
  }

  private synchronized void admit(Visit visit) {
    if (stopping) {
      throw new BadInput("The server is stopping.");
    } else if (visits.size() >= ServerLimits.VISITS) {
      throw new BadInput(
          "The server is full, with " + ServerLimits.VISITS + " people. Try again later.");
    }
    visits.add(visit);
  }

  synchronized void toOwnRoom(Visit visit, @Nullable Choice choice, String news) {
    if (visits.contains(visit)) {
      OwnRoom room = own.computeIfAbsent(visit.visitor().id(), id -> new OwnRoom(this, services));
      move(visit, room, () -> room.arrive(visit, choice, news));
    }
  }

  synchronized void toSharedGame(Visit visit, String game, int seat) {
    if (visits.contains(visit)) {
      SharedRoom room = sharedRoom(game);
      move(visit, room, () -> room.arrive(visit, seat));
    }
  }

  private SharedRoom sharedRoom(String game) {
    return shared.computeIfAbsent(game, id -> new SharedRoom(this, services, id));
  }

  synchronized void endSharedGame(String game) {
    SharedRoom room = sharedRoom(game);
    room.post(room::end);
    closeLaterIfEmpty(room);
  }

  /**
   * The arrival is posted before the visit knows its room, so that no input can get ahead of it.
   * The room may run it at once, when it cannot show the visit anything yet, so it is woken again.
   */
  private void move(Visit visit, Room room, Runnable arrival) {
    leaveRoom(visit);
    room.post(arrival);
    visit.room(room);
    visit.ready();
    Future<?> timer = empty.remove(room);
    if (timer != null) {
      timer.cancel(false);
    }
    if (own.size() + shared.size() > ServerLimits.VISITS && !empty.isEmpty()) {
      close(empty.keySet().iterator().next());
    }
  }

  /** Takes a visit out, and returns whether it was still in. */
  synchronized boolean end(Visit visit) {
    leaveRoom(visit);
    return visits.remove(visit);
  }

  private void leaveRoom(Visit visit) {
    Room room = visit.room();
    if (room != null) {
      visit.room(null);
      room.post(() -> room.depart(visit));
      closeLaterIfEmpty(room);
    }
  }

  synchronized List<Visit> visitsIn(Room room) {
    return visits.stream().filter(visit -> visit.room() == room).toList();
  }

  private void closeLaterIfEmpty(Room room) {
    if (visitsIn(room).isEmpty() && !empty.containsKey(room)) {
      empty.put(room, services.timers().after(ServerLimits.LINGER_MILLIS, () -> close(room)));
    }
  }

  /** A room is forgotten only once it has saved, so that no second one opens its game meanwhile. */
  private synchronized void close(Room room) {
    Future<?> timer = empty.remove(room);
    if (timer != null) {
      timer.cancel(false);
      room.post(room::close);
      room.post(() -> forgetIfUnused(room));
    }
  }

  private synchronized void forgetIfUnused(Room room) {
    if (visitsIn(room).isEmpty() && !empty.containsKey(room)) {
      own.values().removeIf(it -> it == room);
      shared.values().removeIf(it -> it == room);
    }
  }

  private List<Room> all() {
    return Stream.<Room>concat(own.values().stream(), shared.values().stream()).toList();
  }

  public synchronized void pluginsChanged() {
    all().forEach(room -> room.post(room::pluginsChanged));
  }

  /** Has every room save and close. The latch opens once all have. */
  public synchronized CountDownLatch stop() {
    stopping = true;
    CountDownLatch closed = new CountDownLatch(all().size());
    for (Room room : all()) {
      room.post(room::close);
      room.post(closed::countDown);
    }
    return closed;
  }
}
