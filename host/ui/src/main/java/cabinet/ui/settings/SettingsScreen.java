package cabinet.ui.settings;

import cabinet.api.Info;
import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Theme;
import cabinet.match.profile.Settings;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Overlay;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The common settings. A change is stored at once. */
public final class SettingsScreen extends Overlay {
  private final @Nullable Info playing;
  private final Settings settings;

  /** The keys of the activity that is being played can be changed too. */
  public SettingsScreen(Seat seat, Supplier<Frame.Builder> behind, @Nullable Info playing) {
    super(seat, behind, "Settings");
    this.playing = playing;
    settings = seat.profile().settings();
  }

  @Override
  protected List<Item> items() {
    List<String> themes = Theme.all().stream().map(Theme::name).toList();
    List<Item> items = new ArrayList<>();
    items.add(Item.choice("Theme", seat.theme().name(), themes, this::useTheme));
    items.add(
        Item.choice(
            "Sound", settings.sound() ? "on" : "off", List.of("on", "off"), this::switchSound));
    List<String> renderers = seat.display().rendererChoices();
    if (!renderers.isEmpty()) {
      items.add(
          Item.choice(
              "Display next time",
              settings.renderer(),
              renderers,
              id -> settings.set(Settings.RENDERER, id)));
    }
    items.add(
        millis(
            "Repeat delay",
            Settings.REPEAT_DELAY,
            settings.repeatDelay(),
            100,
            133,
            167,
            200,
            250,
            400));
    items.add(
        millis("Repeat rate", Settings.REPEAT_RATE, settings.repeatRate(), 8, 16, 33, 50, 80, 120));
    Info info = playing;
    if (info != null && KeysScreen.appliesTo(info)) {
      items.add(Item.of("Keys", "›", () -> seat.push(new KeysScreen(seat, this::backdrop, info))));
    }
    return items;
  }

  private Item millis(String label, String setting, int value, int... steps) {
    List<String> choices = Arrays.stream(steps).mapToObj(step -> step + " ms").toList();
    return Item.choice(
        label, value + " ms", choices, next -> settings.set(setting, next.replace(" ms", "")));
  }

  /** Turning it on plays a sound, which shows whether there is any to be heard. */
  private void switchSound(String value) {
    settings.set(Settings.SOUND, value);
    seat.play(List.of(Sound.COIN));
  }

  private void useTheme(String name) {
    seat.theme(Settings.theme(name));
    settings.set(Settings.THEME, name);
  }
}
