package cabinet.ui.settings;

import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Keys;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.scene.Colour;
import cabinet.engine.input.KeyLegend;
import cabinet.match.profile.Settings;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Overlay;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One activity's keys. Choosing a row gives its action the next key that is pressed. */
public final class KeysScreen extends Overlay {
  private final Info info;
  private final Settings settings;
  private @Nullable String listeningFor;

  public KeysScreen(Seat seat, Supplier<Frame.Builder> behind, Info info) {
    super(seat, behind, "Keys of " + info.title());
    this.info = info;
    settings = seat.profile().settings();
  }

  public static boolean appliesTo(Info info) {
    return info.controls().stream().anyMatch(control -> !control.keys().isEmpty());
  }

  @Override
  protected List<Item> items() {
    Map<String, List<String>> chosen = settings.keys(info);
    Map<String, Item> items = new LinkedHashMap<>();
    for (Control control : info.controls()) {
      String action = control.action();
      List<String> left = new ArrayList<>(chosen.getOrDefault(action, control.keys()));
      if (!chosen.containsKey(action)) {
        chosen.values().forEach(left::removeAll);
      }
      String keys = left.isEmpty() ? "no key" : KeyLegend.names(left);
      if (!control.keys().isEmpty()) {
        String shown = action.equals(listeningFor) ? "press a key" : keys;
        items.putIfAbsent(
            action,
            Item.of(action, shown, () -> listeningFor = action)
                .in(left.isEmpty() ? Colour.BAD : Colour.ACCENT));
      }
      if (!control.typed().isEmpty()) {
        String typed = KeyLegend.names(List.of(), control.typed());
        items.putIfAbsent(action + " " + typed, Item.info(action, typed));
      }
    }
    List<Item> all = new ArrayList<>(items.values());
    all.add(Item.of("Reset all", "", () -> chosen.keySet().forEach(action -> bind(action, null))));
    return all;
  }

  /** A key that was chosen for another action leaves that one. */
  private void bind(String action, @Nullable String key) {
    settings
        .keys(info)
        .forEach(
            (other, keys) -> {
              if (keys.remove(key)) {
                settings.set(Settings.keySetting(info, other), String.join(" ", keys));
              }
            });
    settings.set(Settings.keySetting(info, action), key);
    listeningFor = null;
  }

  @Override
  public boolean takes(String key) {
    return listeningFor != null;
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (listeningFor == null) {
      super.key(key, repeat);
    } else if (key.key().equals("esc") || key.key().equals("ctrl-c")) {
      listeningFor = null;
      seat.notice("Nothing has changed: Esc and Ctrl-C are always Cabinet's own.");
    } else if (!repeat) {
      bind(listeningFor, key.key());
    }
  }

  /** On a display of lines, a key is given by its name. */
  @Override
  public void line(String text) {
    if (listeningFor == null) {
      super.line(text);
      return;
    }
    try {
      key(new Input.KeyDown(Keys.named(text.strip()), "", false), false);
    } catch (IllegalArgumentException e) {
      seat.notice(String.valueOf(e.getMessage()));
    }
  }
}
