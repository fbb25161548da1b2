package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.Direction;
import cabinet.engine.run.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which key sends which action in one run. */
public final class KeyMap {
  /** The letters that stand in for up, right, down and left, as a whole set or not at all. */
  private static final List<String> STAND_INS = List.of("wdsa", "kljh");

  private final List<Control> controls;
  private final Map<String, List<String>> chosen;
  private final Map<String, Control> byKey = new HashMap<>();
  private final List<Control> typing = new ArrayList<>();
  private final List<String> standIns = new ArrayList<>();

  /**
   * Binds the controls.
   *
   * @param chosen the player's own keys for some actions, which come first
   * @param hints whether H is needed for hints
   */
  public KeyMap(List<Control> controls, Map<String, List<String>> chosen, boolean hints) {
    this.controls = controls;
    this.chosen = chosen;
    for (Control control : controls) {
      for (String key : chosen.getOrDefault(control.action(), List.of())) {
        byKey.put(key, control);
      }
    }
    for (Control control : controls) {
      for (String key : wanted(control)) {
        byKey.putIfAbsent(key, control);
      }
      if (!control.typed().isEmpty()) {
        typing.add(control);
      }
    }
    for (String letters : STAND_INS) {
      if (isWhole(letters, hints)) {
        standIns.add(letters);
      }
    }
  }

  /** Returns whether a set of letters is free for every arrow that has a use. */
  private boolean isWhole(String letters, boolean hints) {
    boolean movesFocus = !bindsAnArrow();
    for (Direction direction : Direction.values()) {
      String letter = String.valueOf(letters.charAt(direction.quarterTurns()));
      if ((movesFocus || byKey.containsKey(direction.toString()))
          && (isBoundOrTyped(letter) || (hints && letter.equals("h")))) {
        return false;
      }
    }
    return true;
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
    return byKey.get(direction == null ? key : direction.toString());
  }

  /** Returns the action that a key sends by typing a character, if it has no control of its own. */
  @Nullable String typed(String key, String text) {
    if (text.isEmpty() || text.codePointCount(0, text.length()) > 1 || byKey.containsKey(key)) {
      return null;
    }
    for (String form :
        List.of(text, text.toLowerCase(Locale.ROOT), text.toUpperCase(Locale.ROOT))) {
      for (Control control : typing) {
        if (form.length() == text.length() && control.typed().contains(form)) {
          return control.action() + " " + form;
        }
      }
    }
    return null;
  }

  /** Returns whether the activity has a use for a key, which the host then leaves to it. */
  public boolean takes(String key) {
    return control(key) != null || typed(key, key) != null;
  }

  private boolean isBoundOrTyped(String key) {
    return byKey.containsKey(key) || typed(key, key) != null;
  }

  /** Returns the direction of an arrow key, or of a free letter that stands in for one. */
  @Nullable Direction direction(String key) {
    for (Direction direction : Direction.values()) {
      if (key.equals(direction.toString())) {
        return direction;
      }
      for (String letters : standIns) {
        if (key.length() == 1
            && letters.charAt(direction.quarterTurns()) == key.charAt(0)
            && !isBoundOrTyped(key)) {
          return direction;
        }
      }
    }
    return null;
  }

  /**
   * Returns whether the arrow keys move a focus from the start. In a game that binds one, or that
   * is played by typing, the focus waits for Tab.
   */
  public boolean leavesArrowsFree() {
    return typing.isEmpty() && !bindsAnArrow();
  }

  private boolean bindsAnArrow() {
    for (Direction direction : Direction.values()) {
      if (byKey.containsKey(direction.toString())) {
        return true;
      }
    }
    return false;
  }

  private List<String> wanted(Control control) {
    return chosen.getOrDefault(control.action(), control.keys());
  }
}
