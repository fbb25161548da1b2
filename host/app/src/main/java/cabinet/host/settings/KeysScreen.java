package cabinet.host.settings;

import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Colour;
import cabinet.engine.input.Hints;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.live.Arcade;
import cabinet.host.storage.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One activity's keys. Choosing a row gives its action the next key that is pressed. */
public final class KeysScreen extends ListScreen {
  private final Supplier<Frame.Builder> behind;
  private final Info info;
  private final Settings settings;
  private @Nullable String listeningFor;

  public KeysScreen(Arcade arcade, Supplier<Frame.Builder> behind, Info info) {
    super(arcade);
    this.behind = behind;
    this.info = info;
    settings = arcade.host().settings();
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
      String keys = Hints.names(chosen.getOrDefault(action, control.keys()));
      if (!control.keys().isEmpty()) {
        String shown = action.equals(listeningFor) ? "press a key" : keys;
        items.putIfAbsent(
            action, Item.of(action, shown, () -> listeningFor = action).in(Colour.ACCENT));
      }
    }
    List<Item> all = new ArrayList<>(items.values());
    all.add(Item.of("Reset all", "", () -> items.keySet().forEach(action -> bind(action, null))));
    return all;
  }

  private void bind(String action, @Nullable String key) {
    settings.set(Settings.keySetting(info, action), key);
    listeningFor = null;
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (listeningFor == null) {
      super.key(key, repeat);
    } else if (key.key().equals("esc")) {
      listeningFor = null;
    } else if (!repeat) {
      bind(listeningFor, key.key());
    }
  }

  @Override
  protected Frame.Builder backdrop() {
    return behind.get();
  }

  @Override
  protected String heading() {
    return "Keys of " + info.title();
  }

  @Override
  protected Menu.Place place() {
    return Menu.Place.OVER;
  }
}
