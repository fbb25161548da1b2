package cabinet.host.menu;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.abilities.Levelled;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.run.Options;
import cabinet.host.lists.Dialog;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.lists.Question;
import cabinet.host.live.Arcade;
import cabinet.host.pictures.Pictures;
import cabinet.host.play.LevelBrowser;
import cabinet.host.play.Levels;
import cabinet.host.play.Opening;
import cabinet.host.play.Request;
import cabinet.host.replay.RecordsScreen;
import cabinet.host.settings.KeysScreen;
import cabinet.host.storage.Settings;
import cabinet.host.storage.UserFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One activity's page: a form made from its declared options, and its levels, records and keys. */
final class OptionsForm extends ListScreen {
  private final Request request;
  private final Info info;
  private final Supplier<Canvas> picture;
  private final Map<String, String> given;

  OptionsForm(Arcade arcade, Request request, Supplier<Canvas> picture) {
    super(arcade);
    this.request = request;
    this.picture = picture;
    info = request.activity().info();
    given = Opening.usualOptions(arcade.host(), request.activity(), true);
  }

  private List<Option> options() {
    boolean levelled = request.activity() instanceof Levelled;
    return info.options().stream()
        .filter(option -> !(levelled && option.name().equals(Levelled.OPTION)))
        .toList();
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>(List.of(Item.of("Play", "", this::play)));
    Map<String, String> values = Options.resolve(info, Request.withLogin(info, given));
    for (Option option : options()) {
      items.add(field(option, values.getOrDefault(option.name(), "")));
    }
    if (!options().isEmpty()) {
      items.add(Item.of("Keep as default", "", this::keep));
    }
    if (request.activity() instanceof Levelled) {
      items.add(Item.of("Levels", "›", this::browse));
    }
    if (!info.measures().isEmpty()) {
      items.add(
          Item.of(
              "Records", "›", () -> arcade.push(new RecordsScreen(arcade, List.of(info.id())))));
    }
    if (KeysScreen.appliesTo(info)) {
      items.add(
          Item.of("Keys", "›", () -> arcade.push(new KeysScreen(arcade, this::backdrop, info))));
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
          Pictures.copyStage(picture.get().scene(), canvas);
          canvas.note("", option.help() + ". Leave it empty for the default.", Colour.TEXT);
        };
    Consumer<String> answer =
        text ->
            given.compute(
                option.name(),
                (name, old) -> text.isEmpty() ? null : Options.checked(option, text));
    arcade.push(new Question(arcade, info.title(), "--" + option.name(), behind, answer));
  }

  /** Every option is given, so that no default from the settings can come back in. */
  private Request chosen() {
    Map<String, String> all =
        new LinkedHashMap<>(Options.resolve(info, Request.withLogin(info, given)));
    if (request.activity() instanceof Levelled) {
      all.remove(Levelled.OPTION);
    }
    return new Request(request.activity(), all, request.seed(), request.recording());
  }

  private void play() {
    Opening.from(arcade, this, /* replace= */ true, chosen(), Opening.Saved.IGNORE);
  }

  private void keep() {
    for (Option option : options()) {
      String setting = Settings.optionSetting(info, option.name());
      arcade.host().settings().set(setting, given.get(option.name()));
    }
    arcade.notice("These are now your defaults for " + info.title() + ".");
  }

  private void browse() {
    try {
      Levels levels = new Levels(request.activity(), given, new UserFiles(""));
      if (levels.all().isEmpty()) {
        throw new BadInput("There are no levels to choose from under these options.");
      }
      arcade.push(new LevelBrowser(arcade, chosen(), levels, null));
    } catch (BadInput e) {
      arcade.push(Dialog.news(arcade, this::frame, "Levels", "" + e.getMessage()));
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
