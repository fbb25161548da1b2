package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.render.Input;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The timing of bound keys: repeats, holds, and guesses for terminals that report no releases,
 * where a key that is held down looks like a run of presses.
 */
public final class KeyRepeater {

  /** Presses closer than this are a keyboard's auto-repeat, and no finger's. */
  private static final int AUTO_REPEAT = 95;

  /** Presses closer than this were sent together by a program. */
  private static final int BATCHED = 4;

  /** The longest that a keyboard waits before it starts to repeat. */
  private static final int LONGEST_DELAY = 750;

  private static final int BRIEF_HOLD = 160;

  private final Actions actions;
  private final Map<String, Control> repeating = new LinkedHashMap<>();
  private final Map<String, Long> heldUntil = new LinkedHashMap<>();
  private int delay = 167;
  private int interval = 33;
  private long nextRepeat = Clock.NEVER;
  private String lastKey = "";
  private long lastAt;
  private boolean lastCounted;

  /** A second press of a key that must not repeat, held back until it is clear that it is one. */
  private @Nullable String doubtful;

  KeyRepeater(Actions actions) {
    this.actions = actions;
  }

  /** Sets the milliseconds before a key starts to repeat, and between repeats. */
  public void repeatAfter(int delay, int interval) {
    this.delay = delay;
    this.interval = interval;
  }

  void press(Control control, Input.KeyDown key, long now) {
    boolean same = key.key().equals(lastKey);
    long gap = same ? now - lastAt : Clock.NEVER;
    if (!same || gap >= AUTO_REPEAT) {
      settleDoubt();
    }
    lastKey = key.key();
    lastAt = now;
    if (control.trigger() == Control.Trigger.HOLD) {
      long until = key.releaseFollows() ? Clock.NEVER : now + BRIEF_HOLD;
      if (heldUntil.put(control.action(), until) == null) {
        actions.act(ActionOrigin.PRESS, control.action());
      }
    } else if (control.trigger() == Control.Trigger.ONCE && !key.releaseFollows()) {
      // A second press may be the first of a key's repeats: only what follows it can tell.
      lastCounted = gap > LONGEST_DELAY || (gap < BATCHED && lastCounted);
      doubtful = !lastCounted && gap >= AUTO_REPEAT ? control.action() : null;
      if (lastCounted) {
        actions.act(ActionOrigin.PERSON, control.action());
      }
    } else {
      if (control.trigger() == Control.Trigger.REPEAT && key.releaseFollows()) {
        repeating.put(key.key(), control);
        nextRepeat = now + delay;
      }
      actions.act(ActionOrigin.PERSON, control.action());
    }
  }

  void release(Control control, String key) {
    if (repeating.remove(key) != null && repeating.isEmpty()) {
      nextRepeat = Clock.NEVER;
    }
    if (heldUntil.remove(control.action()) != null) {
      actions.act(ActionOrigin.RELEASE, control.action());
    }
  }

  /** Another key shows that a held-back press was no auto-repeat, and so must come before it. */
  void settleUnless(String key) {
    if (!key.equals(lastKey)) {
      settleDoubt();
    }
  }

  /** Lets go of every key, as when the game is paused. A held-back press still counts. */
  public void releaseAll() {
    repeating.clear();
    nextRepeat = Clock.NEVER;
    settleDoubt();
    releaseUpTo(Clock.NEVER);
  }

  /** Returns the moment at which {@link #wake} has something to do. */
  public long nextWake() {
    long next = Math.min(nextRepeat, doubtful == null ? Clock.NEVER : lastAt + AUTO_REPEAT);
    for (long until : heldUntil.values()) {
      next = Math.min(next, until);
    }
    return next;
  }

  public void wake(long now) {
    if (now >= lastAt + AUTO_REPEAT) {
      settleDoubt();
    }
    releaseUpTo(now);
    if (now >= nextRepeat) {
      nextRepeat = Math.max(nextRepeat + interval, now + 1);
      Control newest = List.copyOf(repeating.values()).get(repeating.size() - 1);
      actions.act(ActionOrigin.PERSON, newest.action());
    }
  }

  private void releaseUpTo(long moment) {
    for (String action : List.copyOf(heldUntil.keySet())) {
      if (heldUntil.getOrDefault(action, Clock.NEVER) <= moment) {
        heldUntil.remove(action);
        actions.act(ActionOrigin.RELEASE, action);
      }
    }
  }

  private void settleDoubt() {
    String action = doubtful;
    doubtful = null;
    if (action != null) {
      actions.act(ActionOrigin.PERSON, action);
    }
  }
}
