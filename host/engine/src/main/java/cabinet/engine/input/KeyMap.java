package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.Direction;
import cabinet.engine.run.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which key sends which action in one run. */
public final class KeyMap {
  /** The letters that stand in for up, right, down and left. */
  private static final List<String> STAND_INS = List.of("wdsa", "kljh");

  private final List<Control> controls;
  private final Map<String, List<String>> chosen;
  private final Map<String, Control> byKey = new HashMap<>();
  private final boolean hints;

  /**
   * Binds the controls.
   *
   * @param chosen the player's own keys for some actions, which come first
   * @param hints whether H is needed for hints
   */
  public KeyMap(List<Control> controls, Map<String, List<String>> chosen, boolean hints) {
    this.controls = controls;
    this.chosen = chosen;
    this.hints = hints;
    for (Control control : controls) {
      for (String key : chosen.getOrDefault(control.action(), List.of())) {
        byKey.put(key, control);
      }
    }
    for (Control control : controls) {
      for (String key : wanted(control)) {
        byKey.putIfAbsent(key, control);
      }
    }
  }

  /** Returns the keys that an activity declares for a run, without any player's own. */
  public static KeyMap usual(Run run) {
    return new KeyMap(run.launch().controls(), Map.of(), run.status().isAdvised());
  }

  public List<Control> controls() {
    return controls;
  }

  /** Returns the keys that a control has, without the letters that stand in for arrows. */
  public List<String> keysOf(Control control) {
    List<String> keys = new ArrayList<>();
    for (String key : wanted(control)) {
      if (control.equals(byKey.get(key))) {
        keys.add(key);
      }
    }
    return keys;
  }

  public @Nullable Control control(String key) {
    Direction direction = direction(key);
    return byKey.get(byKey.containsKey(key) || direction == null ? key : direction.toString());
  }

  /** Returns the direction of an arrow key, or of a free letter that stands in for one. */
  @Nullable Direction direction(String key) {
    boolean free = key.length() == 1 && !byKey.containsKey(key) && !(hints && key.equals("h"));
    for (Direction direction : Direction.values()) {
      for (String letters : STAND_INS) {
        if (key.equals(direction.toString())
            || (free && letters.charAt(direction.quarterTurns()) == key.charAt(0))) {
          return direction;
        }
      }
    }
    return null;
  }

  /** Returns whether the host may move a focus with the arrow keys. */
  public boolean leavesArrowsFree() {
    for (Direction direction : Direction.values()) {
      if (byKey.containsKey(direction.toString())) {
        return false;
      }
    }
    return true;
  }

  private List<String> wanted(Control control) {
    return chosen.getOrDefault(control.action(), control.keys());
  }
}
