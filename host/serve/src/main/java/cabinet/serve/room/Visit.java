package cabinet.serve.room;

import cabinet.api.render.Input;
import cabinet.engine.run.Clock;
import cabinet.serve.limits.RateLimit;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.store.Visitor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One admitted connection. Any thread may call its public methods. */
public final class Visit {
  private final Rooms rooms;
  private final Visitor visitor;
  private final Client client;
  private final boolean isInvited;
  private final RateLimit inputs;
  private final RateLimit dropped;
  private final RateLimit motion;
  private final AtomicBoolean dropping = new AtomicBoolean();
  private volatile @Nullable Room room;
  private volatile boolean touch;
  private volatile Input.Columns columns = new Input.Columns(1);

  Visit(Rooms rooms, Visitor visitor, Client client, boolean isInvited, Clock clock) {
    this.rooms = rooms;
    this.visitor = visitor;
    this.client = client;
    this.isInvited = isInvited;
    inputs = new RateLimit(ServerLimits.INPUTS_A_SECOND, clock);
    dropped = new RateLimit(ServerLimits.INPUTS_A_SECOND, clock);
    motion = new RateLimit(ServerLimits.INPUTS_A_SECOND, clock);
  }

  /**
   * Takes the person's input. Past the limit it is dropped, and past twice that, so are they. An
   * ordinary mouse can move faster than the limit, so its motion is only thinned out.
   */
  public void take(Input input) {
    if (input instanceof Input.Columns grid) {
      columns = grid;
    }
    if (input instanceof Input.Pointer pointer
        && (pointer.gesture() == Input.Gesture.MOVE || pointer.gesture() == Input.Gesture.DRAG)) {
      if (motion.take(1)) {
        atStation(station -> station.take(input));
      }
    } else if (inputs.take(1)) {
      dropping.set(false);
      atStation(station -> station.take(input));
    } else if (!dropped.take(1)) {
      refuse("Too much input: the limit is " + ServerLimits.INPUTS_A_SECOND + " events a second.");
    } else if (!dropping.getAndSet(true)) {
      atStation(Station::inputWasDropped);
    }
  }

  /** Notes that the person plays by touch. */
  public void touched() {
    if (!touch) {
      touch = true;
      atStation(Station::redraw);
    }
  }

  /** Notes that the client can take a frame again. */
  public void ready() {
    atStation(station -> {});
  }

  private void atStation(Consumer<Station> work) {
    Room now = room;
    if (now != null) {
      now.post(this, work);
    }
  }

  /** Notes that the connection has ended. Its game stays. */
  public void end() {
    rooms.end(this);
  }

  /** Ends the connection against the person's wish. */
  public void refuse(String reason) {
    if (rooms.end(this)) {
      client.goodbye(reason, true);
    }
  }

  /** Ends the connection because the person has left. */
  void farewell(String words) {
    if (rooms.end(this)) {
      client.goodbye(words, false);
    }
  }

  Visitor visitor() {
    return visitor;
  }

  Client client() {
    return client;
  }

  /** Returns whether it came by an invitation, and so may be in that one game only. */
  boolean isInvited() {
    return isInvited;
  }

  /** Returns what the client last said of its grid, which it does not say again in each room. */
  Input.Columns columns() {
    return columns;
  }

  boolean isTouch() {
    return touch;
  }

  @Nullable Room room() {
    return room;
  }

  void room(@Nullable Room entered) {
    room = entered;
  }
}
