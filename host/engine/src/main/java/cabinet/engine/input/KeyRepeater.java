package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.render.Input;
import cabinet.engine.input.KeyboardTiming.Press;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The timing of bound keys: repeats and holds. Where a terminal reports no releases, it goes by
 * what {@link KeyboardTiming} makes of each press.
 */
public final class KeyRepeater {
  /** How long a held action lasts after a repeat, which allows for one that comes late. */
  private static final int AFTER_REPEAT = 120;

  private final Actions actions;
  private final HeldActions held;
  private final Map<String, Control> repeating = new LinkedHashMap<>();
  private KeyboardTiming timing = new KeyboardTiming();
  private int delay = 167;
  private int interval = 33;
  private long nextRepeat = Clock.NEVER;

  /** A press of a key that must not repeat, held back until it is clear that it is no repeat. */
  private @Nullable String doubtful;

  private long doubtEnds = Clock.NEVER;

  KeyRepeater(Actions actions) {
    this.actions = actions;
    held = new HeldActions(actions);
  }

  /** Sets the milliseconds before a key starts to repeat, and between repeats. */
  public void repeatAfter(int delay, int interval) {
    this.delay = delay;
    this.interval = interval;
  }

  /** Goes by what is already known of the player's keyboard. */
  public void use(KeyboardTiming known) {
    timing = known;
  }

  /**
   * Takes every key before anything acts on it.
   *
   * @param control the control that it sends, if any
   */
  void key(Input.KeyDown key, @Nullable Control control, long now) {
    boolean another = timing.changesTo(key.key());
    if (another) {
      // It shows that a held-back press was no repeat, which must then come before it.
      settleDoubt();
    }
    if (control == null) {
      held.outlastKey(now);
    } else if (key.releaseFollows()) {
      press(control, key.key(), now);
    } else {
      guess(control, key.key(), another, now);
    }
  }

  private void press(Control control, String key, long now) {
    if (control.trigger() == Control.Trigger.HOLD) {
      held.press(control);
      return;
    } else if (control.trigger() == Control.Trigger.REPEAT) {
      repeating.put(key, control);
      nextRepeat = now + delay;
    }
    actions.act(ActionOrigin.PERSON, control.action());
  }

  private void guess(Control control, String key, boolean another, long now) {
    String action = control.action();
    Press press = timing.read(key, action, now, control.trigger() == Control.Trigger.ONCE);
    if (press == Press.REPEAT) {
      forgetDoubt();
    } else {
      settleDoubt();
      held.outlastKey(now);
    }
    if (control.trigger() == Control.Trigger.HOLD) {
      hold(control, press, another, now);
    } else if (press == Press.CERTAIN || control.trigger() == Control.Trigger.REPEAT) {
      actions.act(ActionOrigin.PERSON, action);
    } else if (press == Press.DOUBTFUL) {
      doubtful = action;
      doubtEnds = now + KeyboardTiming.REPEAT_GAP;
    }
  }

  /**
   * Until the first repeat is due, a tap and a hold look the same. The action stays down that long,
   * so that a hold has no gap, unless the player has been tapping this key.
   */
  private void hold(Control control, Press press, boolean another, long now) {
    if (press == Press.REPEAT) {
      held.pressUntil(control, now + AFTER_REPEAT, false);
    } else if ((held.isDown(control) && !another) || timing.expectsTap(control.action())) {
      held.pressUntil(control, now + KeyboardTiming.TAP_MILLIS, true);
    } else {
      held.pressUntil(control, now + timing.millisToFirstRepeat(), false);
    }
  }

  void release(Control control, String key) {
    if (repeating.remove(key) != null && repeating.isEmpty()) {
      nextRepeat = Clock.NEVER;
    }
    held.release(control);
  }

  /** Lets go of every key, as when the game is paused. A held-back press still counts. */
  void releaseAll() {
    repeating.clear();
    nextRepeat = Clock.NEVER;
    settleDoubt();
    held.releaseUpTo(Clock.NEVER);
  }

  /** Returns the moment at which {@link #wake} has something to do. */
  public long nextWake() {
    return Math.min(Math.min(nextRepeat, doubtEnds), held.nextRelease());
  }

  public void wake(long now) {
    if (now >= doubtEnds) {
      settleDoubt();
    }
    held.releaseUpTo(now);
    if (now >= nextRepeat) {
      nextRepeat = Math.max(nextRepeat + interval, now + 1);
      Control newest = List.copyOf(repeating.values()).get(repeating.size() - 1);
      actions.act(ActionOrigin.PERSON, newest.action());
    }
  }

  private void settleDoubt() {
    String action = doubtful;
    forgetDoubt();
    if (action != null) {
      actions.act(ActionOrigin.PERSON, action);
    }
  }

  private void forgetDoubt() {
    doubtful = null;
    doubtEnds = Clock.NEVER;
  }
}
