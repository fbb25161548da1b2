package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.render.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Names keys as people know them, for the hint line and the help. */
public final class KeyLegend {
  public static final String ALL_ARROWS = "←↑↓→";

  private static final List<String> ARROWS = List.of("left", "up", "down", "right");

  private KeyLegend() {}

  /** Returns a hint for each run of controls that share a label, with the first key of each. */
  public static List<Hint> brief(KeyMap keys) {
    return grouped(keys, 1);
  }

  /** Returns the same with every key. */
  public static List<Hint> full(KeyMap keys) {
    return grouped(keys, Integer.MAX_VALUE);
  }

  /** Returns a control as it is written in a script. */
  public static String scriptForm(Control control) {
    String action = control.action();
    return control.trigger() == Control.Trigger.HOLD
        ? "+" + action + " -" + action
        : (action + " " + control.argument()).strip();
  }

  private static List<Hint> grouped(KeyMap keys, int keysEach) {
    List<Hint> hints = new ArrayList<>();
    List<Control> controls = keys.controls();
    List<String> group = new ArrayList<>();
    StringBuilder typed = new StringBuilder();
    for (int i = 0, first = 0; i < controls.size(); i++) {
      Control control = controls.get(i);
      List<String> own = keys.keysOf(control);
      group.addAll(own.subList(0, Math.min(keysEach, own.size())));
      typed.append(control.typed());
      if (i + 1 == controls.size() || !controls.get(i + 1).label().equals(control.label())) {
        boolean clickable = first == i && control.trigger() != Control.Trigger.HOLD;
        String names = names(group, typed.toString());
        if (!names.isEmpty()) {
          String action = clickable && typed.length() == 0 ? control.action() : "";
          hints.add(new Hint(names, control.label(), action));
        }
        group.clear();
        typed.setLength(0);
        first = i + 1;
      }
    }
    return hints;
  }

  /** Returns keys, and then characters to type with each run of them as a range, such as A-Z. */
  public static String names(List<String> keys, String typed) {
    StringBuilder names = new StringBuilder(names(keys));
    String upper = typed.toUpperCase(Locale.ROOT);
    int at = 0;
    while (at < upper.length()) {
      int first = upper.codePointAt(at);
      int run = 1;
      while (at + run < upper.length() && upper.charAt(at + run) == first + run) {
        run++;
      }
      if (upper.indexOf(first) == at) {
        names.append(names.length() > 0 ? " " : "").appendCodePoint(first);
        names.append(run > 2 ? "-" + upper.charAt(at + run - 1) : "");
      }
      at += run > 2 ? run : Character.charCount(first);
    }
    return names.toString();
  }

  /** Returns keys in few characters: arrows run together, and a row of digits is a range. */
  public static String names(List<String> keys) {
    String all = String.join("", keys);
    if (keys.size() > 2 && all.length() == keys.size() && "1234567890".contains(all)) {
      return keys.get(0) + "-" + keys.get(keys.size() - 1);
    }
    StringBuilder names = new StringBuilder();
    for (int i = 0; i < ARROWS.size(); i++) {
      names.append(keys.contains(ARROWS.get(i)) ? ALL_ARROWS.substring(i, i + 1) : "");
    }
    for (String key : keys) {
      if (!ARROWS.contains(key)) {
        names.append(names.length() > 0 ? " " : "").append(name(key));
      }
    }
    return names.toString();
  }

  private static String name(String key) {
    int hyphen = key.length() > 1 ? key.indexOf('-') : -1;
    if (hyphen > 0) {
      return name(key.substring(0, hyphen)) + "-" + name(key.substring(hyphen + 1));
    }
    return key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1);
  }
}
