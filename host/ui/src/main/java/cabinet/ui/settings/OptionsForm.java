package cabinet.ui.settings;

import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.abilities.Levelled;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Settings;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Overlay;
import cabinet.ui.lists.Scenes;
import cabinet.ui.lists.TextPrompt;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A form made from an activity's declared options, which starts a game under them. */
public final class OptionsForm extends Overlay {
  private final Playable activity;
  private final Info info;
  private final Map<String, String> given;
  private final BiConsumer<Screen, Map<String, String>> onPlay;

  /**
   * Opens it on some values.
   *
   * @param onPlay takes this form and the value of every option, and starts a game in its place
   */
  public OptionsForm(
      Seat seat,
      Supplier<Frame.Builder> behind,
      Playable activity,
      Map<String, String> given,
      BiConsumer<Screen, Map<String, String>> onPlay) {
    super(seat, behind, "Options");
    this.activity = activity;
    this.given = new LinkedHashMap<>(given);
    this.onPlay = onPlay;
    info = activity.info();
  }

  public static boolean appliesTo(Playable activity) {
    return !options(activity).isEmpty();
  }

  /** The level is chosen in the level browser. */
  private static List<Option> options(Playable activity) {
    boolean levelled = activity.description().hasLevels();
    return Options.shown(activity.info()).stream()
        .filter(option -> !(levelled && option.name().equals(Levelled.OPTION)))
        .toList();
  }

  private Map<String, String> values() {
    return Options.resolve(info, seat.profile().personal(info, given, seat.clock()));
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>(List.of(Item.of("Play", "", this::play)));
    Map<String, String> values = values();
    for (Option option : options(activity)) {
      items.add(field(option, values.getOrDefault(option.name(), "")));
    }
    items.add(Item.of("Keep as default", "", this::keep));
    return items;
  }

  private Item field(Option option, String value) {
    String name = option.name();
    String label = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    if (option.type() == Option.Type.FLAG) {
      String shown = value.equals("true") ? "on" : "off";
      return Item.choice(
          label, shown, List.of("off", "on"), next -> given.put(name, "" + next.equals("on")));
    } else if (option.type() == Option.Type.CHOICE) {
      return Item.choice(label, value, option.choices(), next -> given.put(name, next));
    } else if (option.type() == Option.Type.NUMBER) {
      long number = Long.parseLong(value);
      return Item.adjustable(
          label,
          value,
          () -> ask(option),
          by -> given.put(name, "" + Math.max(option.min(), Math.min(option.max(), number + by))));
    }
    String shown = value.substring(value.replace('\\', '/').lastIndexOf('/') + 1);
    label += option.type() == Option.Type.FILE ? " file" : "";
    return Item.of(label, shown.isEmpty() ? "…" : shown, () -> ask(option)).in(Colour.ACCENT);
  }

  private void ask(Option option) {
    Consumer<Canvas> behind =
        canvas -> {
          Scenes.copyStage(backdrop().build().scene(), canvas);
          canvas.note("", option.help() + ". Leave it empty for the default.", Colour.TEXT);
        };
    Consumer<String> answer =
        text ->
            given.compute(
                option.name(),
                (name, old) -> text.isEmpty() ? null : Options.checked(option, text));
    seat.push(new TextPrompt(seat, info.title(), "--" + option.name(), behind, answer));
  }

  /** Every option is given, so that no default from the settings can come back in. */
  private void play() {
    Map<String, String> all = new LinkedHashMap<>(values());
    if (activity.description().hasLevels()) {
      all.remove(Levelled.OPTION);
    }
    onPlay.accept(this, all);
  }

  private void keep() {
    for (Option option : options(activity)) {
      String setting = Settings.optionSetting(info, option.name());
      seat.profile().settings().set(setting, option.isDate() ? null : given.get(option.name()));
    }
    seat.notice("These are now your defaults for " + info.title() + ".");
  }

  @Override
  public Frame.Builder frame() {
    Frame.Builder frame = super.frame();
    List<Option> options = options(activity);
    boolean onOption = selected >= 1 && selected <= options.size();
    return frame.message(onOption ? options.get(selected - 1).help() : "");
  }
}
