package cabinet.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Declares an action, and the keys that send it. The host makes the key map, the hint line and the
 * help from these; neighbours with one label share a hint.
 *
 * <pre>{@code
 * Control.of("left", "Move", "left").repeating()
 * Control.of("select 1", "Select", "1")      // a key binds the argument too
 * Control.of("walk", "Walk there").taking("ROW,COL")   // no key: for targets and scripts
 * }</pre>
 *
 * <p>Keys are named as in {@link Keys}. Binding the arrows also binds WASD and hjkl, each where the
 * whole set is free.
 */
public final class Control {
  /** How a key or the pointer sends an action. */
  public enum Trigger {
    /** For each press. */
    PRESS,
    /** For each press, even where a terminal cannot tell a press from a key that is held down. */
    ONCE,
    /** For each press, and again and again while the key is down. */
    REPEAT,
    /** Never: the session asks {@link Context#isHeld}. */
    HOLD,
    /** When the pointer moves over the stage. */
    POINTER
  }

  private static final List<String> RESERVED =
      List.of("wait", "repeat", "undo", "redo", "hint", "auto", "expect");

  private final String action;
  private final String label;
  private final List<String> keys;
  private Trigger trigger = Trigger.PRESS;
  private String argument = "";
  private boolean setting;
  private String typed = "";
  private String option = "";
  private String value = "";

  private Control(String action, String label, List<String> keys) {
    this.action = action;
    this.label = label;
    this.keys = keys;
  }

  /** Returns a control for an action, with a word or two for the hint line, and any keys. */
  public static Control of(String action, String label, String... keys) {
    String name = Names.checked("action", Action.of(action).name());
    if (RESERVED.contains(name)) {
      throw new IllegalArgumentException("'" + name + "' is a word of scripts; rename the action");
    }
    List<String> named = new ArrayList<>();
    for (String key : keys) {
      named.add(Keys.named(key));
    }
    return new Control(action, label, List.copyOf(named));
  }

  /** Returns a copy that repeats while its key is down. */
  public Control repeating() {
    return triggered(Trigger.REPEAT);
  }

  /**
   * Returns a copy for an action that does harm when it repeats, such as a hard drop. In a terminal
   * that reports no key releases, very quick presses of its key count as one.
   */
  public Control once() {
    return triggered(Trigger.ONCE);
  }

  /** Returns a copy that is asked about with {@link Context#isHeld}, and not sent as an action. */
  public Control held() {
    return triggered(Trigger.HOLD);
  }

  /** Returns a copy that is sent with the pointer's {@link Action#point}, at most once a tick. */
  public Control followingPointer() {
    return triggered(Trigger.POINTER).taking("X,Y");
  }

  /**
   * Returns a copy that is sent with any of some characters when it is typed, as in {@code type a}.
   * A letter that is listed in only one case stands for both. Keys of other controls come first,
   * and the host's own letter keys give way.
   *
   * @param characters the visible characters that it takes
   * @since 1.1
   */
  public Control typing(String characters) {
    for (int i = 0; i < characters.length(); i++) {
      if (Character.isWhitespace(characters.charAt(i))
          || Character.isISOControl(characters.charAt(i))) {
        throw new IllegalArgumentException(
            "only visible characters can be typed; give space or enter a control of its own");
      }
    }
    Control copy = taking("CHARACTER");
    copy.typed = characters;
    return copy;
  }

  /**
   * Returns the characters that {@link #typing} gave it, which are none for any other control.
   *
   * @since 1.1
   */
  public String typed() {
    return typed;
  }

  /** Returns a copy that takes an argument, whose form the help shows. */
  public Control taking(String argument) {
    Control copy = copy();
    copy.argument = argument;
    return copy;
  }

  /** Returns a copy that chooses a tool or the like: undo keeps it, and it does not end redo. */
  public Control setting() {
    Control copy = copy();
    copy.setting = true;
    return copy;
  }

  /** Returns a copy that exists only while an option has a value. */
  public Control when(String option, String value) {
    Control copy = copy();
    copy.option = option;
    copy.value = value;
    return copy;
  }

  /** Returns the action that its keys send, with any argument. */
  public String action() {
    return action;
  }

  /** Returns the word or two that people see. */
  public String label() {
    return label;
  }

  /** Returns the names of its keys. */
  public List<String> keys() {
    return keys;
  }

  /** Returns how it is sent. */
  public Trigger trigger() {
    return trigger;
  }

  /** Returns the form of its argument, which is empty if none was declared. */
  public String argument() {
    return argument;
  }

  /** Returns whether undo keeps it. */
  public boolean isSetting() {
    return setting;
  }

  /**
   * Returns the option and the value that {@link #when} gave it, or nothing if it always exists.
   *
   * @since 1.1
   */
  public Map<String, String> condition() {
    return option.isEmpty() ? Map.of() : Map.of(option, value);
  }

  /** Returns whether it exists under these values of the options. */
  public boolean appliesTo(Map<String, String> options) {
    return option.isEmpty() || value.equals(options.get(option));
  }

  private Control triggered(Trigger how) {
    Control copy = copy();
    copy.trigger = how;
    return copy;
  }

  private Control copy() {
    Control copy = new Control(action, label, keys);
    copy.trigger = trigger;
    copy.argument = argument;
    copy.setting = setting;
    copy.typed = typed;
    copy.option = option;
    copy.value = value;
    return copy;
  }
}
