package cabinet.engine.remote;

import cabinet.api.Control;
import cabinet.engine.input.KeyMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The buttons that stand for a game's keys on a device that is played by touch. */
public final class TouchButtons {
  private TouchButtons() {}

  /**
   * Returns the label of each key that has a button, in order. An empty key stands for typing, and
   * controls that share a label are told apart by their actions. Outside a game there are none.
   */
  public static Map<String, String> of(@Nullable KeyMap keys) {
    if (keys == null) {
      return Map.of();
    }
    Map<String, Boolean> shared = new HashMap<>();
    for (Control control : keys.controls()) {
      shared.put(control.label(), shared.containsKey(control.label()));
    }
    Map<String, String> labels = new LinkedHashMap<>();
    for (Control control : keys.controls()) {
      List<String> bound = keys.keysOf(control);
      if (!bound.isEmpty()) {
        boolean isShared = shared.getOrDefault(control.label(), false);
        labels.put(bound.get(0), isShared ? control.action().replace('-', ' ') : control.label());
      } else if (!control.typed().isEmpty()) {
        labels.put("", "Keyboard");
      }
    }
    labels.putIfAbsent("esc", "Menu");
    return labels;
  }
}
