package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The held actions that are down. Where no release will come, each has a time at which it ends. */
final class HeldActions {
  /**
   * Another key ends the repeats of a key that is still down, and they never come back. Its action
   * then goes on for this long, which is about one jump.
   */
  private static final int AFTER_ANOTHER_KEY = 750;

  /** Each of these keys is followed by its opposite. */
  private static final List<String> OPPOSITES =
      List.of("left", "right", "up", "down", "a", "d", "w", "s");

  private record Hold(Control control, long until, boolean isTap) {}

  private final Actions actions;
  private final Map<String, Hold> holds = new LinkedHashMap<>();

  HeldActions(Actions actions) {
    this.actions = actions;
  }

  boolean isDown(Control control) {
    return holds.containsKey(control.action());
  }

  /** Holds an action until it is released. */
  void press(Control control) {
    start(new Hold(control, Clock.NEVER, false));
  }

  /** Holds an action until a moment, and ends those that go against it. */
  void pressUntil(Control control, long until, boolean isTap) {
    for (Hold hold : new ArrayList<>(holds.values())) {
      if (hold.until() != Clock.NEVER && areRivals(hold.control(), control)) {
        release(hold.control());
      }
    }
    start(new Hold(control, until, isTap));
  }

  private void start(Hold hold) {
    if (holds.put(hold.control().action(), hold) == null) {
      actions.act(ActionOrigin.PRESS, hold.control().action());
    }
  }

  /** Controls with one label, such as "Move", are alternatives, whatever keys they were given. */
  private static boolean areRivals(Control one, Control other) {
    boolean rivals = one.label().equals(other.label());
    for (String key : one.keys()) {
      int index = OPPOSITES.indexOf(key);
      rivals |= index >= 0 && other.keys().contains(OPPOSITES.get(index ^ 1));
    }
    return rivals && !one.action().equals(other.action());
  }

  /** Keeps the actions going whose keys may still be down, now that another key was pressed. */
  void outlastKey(long now) {
    for (Map.Entry<String, Hold> entry : holds.entrySet()) {
      Hold hold = entry.getValue();
      if (!hold.isTap() && hold.until() < now + AFTER_ANOTHER_KEY) {
        entry.setValue(new Hold(hold.control(), now + AFTER_ANOTHER_KEY, false));
      }
    }
  }

  void release(Control control) {
    if (holds.remove(control.action()) != null) {
      actions.act(ActionOrigin.RELEASE, control.action());
    }
  }

  void releaseUpTo(long moment) {
    for (Hold hold : new ArrayList<>(holds.values())) {
      if (hold.until() <= moment) {
        release(hold.control());
      }
    }
  }

  long nextRelease() {
    long next = Clock.NEVER;
    for (Hold hold : holds.values()) {
      next = Math.min(next, hold.until());
    }
    return next;
  }
}
