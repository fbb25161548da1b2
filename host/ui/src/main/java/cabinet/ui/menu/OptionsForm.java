package cabinet.ui.menu;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.abilities.Levelled;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Options;
import cabinet.match.GameRequest;
import cabinet.match.profile.Settings;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.lists.TextPrompt;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.LevelBrowser;
import cabinet.ui.replay.RecordsScreen;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.KeysScreen;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** One activity's page: a form made from its declared options, and its levels, records and keys. */
final class OptionsForm extends ListScreen {
  private final GameLauncher launcher;
  private final GameRequest request;
  private final Info info;
  private final Supplier<Canvas> picture;
  private final Map<String, String> given;

  OptionsForm(Seat seat, GameLauncher launcher, GameRequest request, Supplier<Canvas> picture) {
    super(seat);
    this.launcher = launcher;
    this.request = request;
    this.picture = picture;
    info = request.activity().info();
    given = launcher.matches().usualOptions(request.activity(), true);
  }

  private List<Option> options() {
    boolean levelled = request.activity().description().hasLevels();
    return info.options().stream()
        .filter(option -> !(levelled && option.name().equals(Levelled.OPTION)))
        .toList();
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>(List.of(Item.of("Play", "", this::play)));
    Map<String, String> values =
        Options.resolve(info, seat.profile().personal(info, given, seat.clock()));
    for (Option option : options()) {
      items.add(field(option, values.getOrDefault(option.name(), "")));
    }
    if (!options().isEmpty()) {
      items.add(Item.of("Keep as default", "", this::keep));
    }
    if (request.activity().description().hasLevels()) {
      items.add(Item.of("Levels", "›", this::browse));
    }
    if (!info.measures().isEmpty()) {
      items.add(
          Item.of("Records", "›", () -> seat.push(RecordsScreen.of(seat, request.activity()))));
    }
    if (KeysScreen.appliesTo(info)) {
      items.add(Item.of("Keys", "›", () -> seat.push(new KeysScreen(seat, this::backdrop, info))));
    }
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
          Scenes.copyStage(picture.get().scene(), canvas);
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
  private GameRequest chosen() {
    Map<String, String> all =
        new LinkedHashMap<>(
            Options.resolve(info, seat.profile().personal(info, given, seat.clock())));
    if (request.activity().description().hasLevels()) {
      all.remove(Levelled.OPTION);
    }
    return request.with(all);
  }

  private void play() {
    launcher.openInPlaceOf(this, chosen(), GameLauncher.IfSaved.IGNORE);
  }

  private void keep() {
    for (Option option : options()) {
      String setting = Settings.optionSetting(info, option.name());
      seat.profile().settings().set(setting, given.get(option.name()));
    }
    seat.notice("These are now your defaults for " + info.title() + ".");
  }

  private void browse() {
    try {
      GameRequest chosen = chosen();
      LevelList levels = request.activity().levels(chosen.options(), request.files());
      if (levels.isEmpty()) {
        throw new BadInput("There are no levels to choose from under these options.");
      }
      ObjIntConsumer<LevelBrowser> play =
          (browser, number) -> {
            GameRequest level = chosen.with(LevelList.choosing(chosen.options(), number));
            launcher.openOver(browser, level, GameLauncher.IfSaved.OFFER);
          };
      seat.push(new LevelBrowser(seat, chosen, levels, request.files(), play));
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, this::frame, "Levels", "" + e.getMessage()));
    }
  }

  @Override
  protected Frame.Builder backdrop() {
    List<Option> options = options();
    String help =
        selected >= 1 && selected <= options.size() ? options.get(selected - 1).help() : "";
    return Frame.of("Cabinet", picture.get().scene()).message(help);
  }

  @Override
  protected String heading() {
    return info.title();
  }
}
