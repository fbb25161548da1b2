package cabinet.web.served;

import cabinet.api.render.Input;
import cabinet.api.render.Input.Gesture;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import cabinet.engine.input.Spot;
import cabinet.engine.input.Targets;
import cabinet.engine.remote.ClientMessages;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sends one connection's input in order, well within the server's limit on its rate. Of the
 * pointer's moves only the newest is kept, and that is sent only if it would change something.
 */
final class Outbox {
  /** The time between two moves of the pointer, and between all messages after a burst. */
  static final int GAP_MILLIS = 17;

  private static final int BURST = 100;

  private final Consumer<byte[]> socket;
  private final Deque<byte[]> waiting = new ArrayDeque<>();
  private Scene scene = new Canvas().scene();
  private boolean followsPointer;
  private boolean toldOfTouch;

  /** Where the server has been told that the pointer is, and a move since then. */
  private Input.Pointer told = new Input.Pointer(Gesture.MOVE, null, null);

  private Input.@Nullable Pointer move;
  private double nextMoveAt;

  /** When the messages so far would all have gone, had each waited for its gap. */
  private double busyUntil;

  Outbox(Consumer<byte[]> socket) {
    this.socket = socket;
  }

  /** Takes the scene on show, under which a pointer that stands still may be on something new. */
  void shown(Scene scene, boolean followsPointer) {
    this.scene = scene;
    this.followsPointer = followsPointer;
  }

  void touched() {
    if (!toldOfTouch) {
      toldOfTouch = true;
      waiting.add(ClientMessages.touch());
    }
  }

  void add(Input input) {
    if (input instanceof Input.Pointer pointer
        && (pointer.gesture() == Gesture.MOVE || pointer.gesture() == Gesture.DRAG)) {
      move = pointer;
      return;
    } else if (move != null && matters(move)) {
      queue(move);
    }
    queue(input);
  }

  private void queue(Input input) {
    if (input instanceof Input.Pointer pointer) {
      told = pointer;
      move = null;
    }
    try {
      byte[] message = ClientMessages.input(input);
      ClientMessages.read(message);
      waiting.add(message);
    } catch (IOException refused) {
      // The server would hang up, and it may only be an unusual key, which no game can bind.
    }
  }

  /** Sends what may go now, and returns whether anything must wait for a later call. */
  boolean flush(double now) {
    Input.Pointer due = move != null && matters(move) ? move : null;
    if (due != null && waiting.isEmpty() && now >= nextMoveAt) {
      nextMoveAt = now + GAP_MILLIS;
      queue(due);
      due = null;
    }
    busyUntil = Math.max(busyUntil, now);
    while (!waiting.isEmpty() && busyUntil - now < BURST * GAP_MILLIS) {
      busyUntil += GAP_MILLIS;
      socket.accept(waiting.remove());
    }
    return due != null || !waiting.isEmpty();
  }

  private boolean matters(Input.Pointer moved) {
    if (!Objects.equals(moved.action(), told.action())) {
      return true;
    } else if (Objects.equals(moved.footprint(), told.footprint())) {
      return false;
    }
    Targets targets = new Targets(scene);
    return followsPointer
        || moved.gesture() == Gesture.DRAG
        || targets.onStage().stream().anyMatch(Target::isMovable)
        || !Objects.equals(spotUnder(moved, targets), spotUnder(told, targets));
  }

  private static @Nullable Spot spotUnder(Input.Pointer pointer, Targets targets) {
    Box footprint = pointer.footprint();
    return footprint == null ? null : targets.under(footprint);
  }
}
