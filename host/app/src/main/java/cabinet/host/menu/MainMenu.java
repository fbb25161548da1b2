package cabinet.host.menu;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.input.LineEditor;
import cabinet.host.lists.Dialog;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.live.Arcade;
import cabinet.host.live.Sitting;
import cabinet.host.lookup.Activities;
import cabinet.host.play.Opening;
import cabinet.host.play.Request;
import cabinet.host.plugins.ActivityEntry;
import cabinet.host.plugins.Catalogue;
import cabinet.host.plugins.FolderWatch;
import cabinet.host.plugins.Problem;
import cabinet.host.replay.RecordsScreen;
import cabinet.host.settings.SettingsScreen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The first screen: every activity, then the records and settings, then the plugins that failed.
 */
public final class MainMenu extends ListScreen {
  private static final String PLAY = ":play";
  private static final String OPTIONS = ":options";
  private static final String QUIT = ":quit";

  private record Row(Item item, Supplier<Canvas> picture, @Nullable ActivityEntry activity) {}

  private final Showcase showcase;
  private final OptionalLong seed;
  private final @Nullable Path recording;
  private final LineEditor filter = new LineEditor();
  private final FolderWatch watch;

  private MainMenu(Arcade arcade, Showcase showcase, OptionalLong seed, @Nullable Path recording) {
    super(arcade);
    this.showcase = showcase;
    this.seed = seed;
    this.recording = recording;
    watch = FolderWatch.start(arcade.host().pluginFolders(), () -> arcade.post(this::rescan));
  }

  /** Shows the menu until the person leaves it. After a crash, they are back in it. */
  public static void show(Sitting sitting, OptionalLong seed, @Nullable Path recording) {
    Showcase showcase = new Showcase();
    sitting.play(
        arcade -> arcade.push(new MainMenu(arcade, showcase, seed, recording)),
        message ->
            arcade -> {
              MainMenu menu = new MainMenu(arcade, showcase, seed, recording);
              arcade.push(menu);
              arcade.push(Dialog.news(arcade, menu::frame, "Sorry", message));
            });
  }

  private void rescan() {
    List<Row> before = rows();
    arcade.bePatient();
    arcade.host().rescan();
    showcase.refresh(true);
    if (selected < before.size()) {
      String label = before.get(selected).item().label();
      selected = Math.max(0, items().stream().map(Item::label).toList().indexOf(label));
    }
  }

  private List<Row> rows() {
    Catalogue catalogue = arcade.host().catalogue();
    List<Row> rows = new ArrayList<>();
    for (ActivityEntry entry : catalogue.activities()) {
      if (matches(entry.title()) || matches(entry.id())) {
        Item item = Item.of(entry.title(), "", () -> play(entry));
        rows.add(new Row(item, () -> showcase.of(arcade, entry), entry));
      }
    }
    rows.sort(Comparator.comparing(row -> !startsWithFilter(row.item().label())));
    addPage(rows, "Records", "Your best results, each with its replay.", this::records);
    addPage(rows, "Settings", "Theme, display and key repeat.", this::settings);
    for (Problem problem : catalogue.problems()) {
      String name = String.valueOf(problem.file().getFileName());
      String sentence = name + " " + problem.reason();
      Runnable tell = () -> arcade.push(Dialog.news(arcade, this::frame, "Problem", sentence));
      if (matches(name)) {
        Item item = Item.of(name, "failed", tell).in(Colour.BAD);
        rows.add(new Row(item, () -> Showcase.note("Problem", sentence, Colour.BAD), null));
      }
    }
    return rows;
  }

  private void addPage(List<Row> rows, String label, String summary, Runnable open) {
    if (startsWithFilter(label)) {
      rows.add(
          new Row(
              Item.of(label, "›", open), () -> Showcase.note(label, summary, Colour.TEXT), null));
    }
  }

  private boolean matches(String name) {
    return name.toLowerCase(Locale.ROOT).contains(filter.text().toLowerCase(Locale.ROOT));
  }

  private boolean startsWithFilter(String name) {
    return name.regionMatches(true, 0, filter.text(), 0, filter.text().length());
  }

  private void records() {
    arcade.push(new RecordsScreen(arcade, arcade.host().records().activities()));
  }

  private void settings() {
    arcade.push(new SettingsScreen(arcade, this::backdrop, null));
  }

  private void play(ActivityEntry entry) {
    Opening.Saved saved = seed.isPresent() ? Opening.Saved.IGNORE : Opening.Saved.OFFER;
    load(entry, request -> Opening.from(arcade, this, /* replace= */ false, request, saved));
  }

  private void options(ActivityEntry entry) {
    load(
        entry,
        request -> arcade.push(new OptionsForm(arcade, request, () -> showcase.of(arcade, entry))));
  }

  private void load(ActivityEntry entry, Consumer<Request> then) {
    try {
      then.accept(new Request(Activities.load(entry), Map.of(), seed, recording));
    } catch (BadInput e) {
      arcade.push(Dialog.news(arcade, this::frame, entry.title(), "" + e.getMessage()));
    }
  }

  @Override
  protected List<Item> items() {
    return rows().stream().map(Row::item).toList();
  }

  private @Nullable ActivityEntry chosen() {
    List<Row> rows = rows();
    return selected < rows.size() ? rows.get(selected).activity() : null;
  }

  @Override
  protected Frame.Builder backdrop() {
    List<Row> rows = rows();
    Canvas canvas =
        selected < rows.size() && arcade.isLive()
            ? rows.get(selected).picture().get()
            : Showcase.note("Nothing found", "Esc shows everything again.", Colour.MUTED);
    return Frame.of("Cabinet", canvas.scene()).corner("Type to search");
  }

  @Override
  protected String heading() {
    return filter.text().isEmpty() ? "Activities" : "Search: " + filter.text();
  }

  @Override
  protected List<Hint> hints() {
    List<Hint> hints = new ArrayList<>(List.of(new Hint("↑↓", "Move", "")));
    hints.add(new Hint("Enter", chosen() == null ? "Open" : "Play", PLAY));
    if (chosen() != null) {
      hints.add(new Hint("→", "Options", OPTIONS));
    }
    boolean searching = !filter.text().isEmpty();
    hints.add(searching ? new Hint("Esc", "Clear", BACK) : new Hint(quitKey(), "Quit", QUIT));
    return hints;
  }

  /** Q quits, unless an activity's name starts with it. */
  private String quitKey() {
    boolean taken =
        arcade.host().catalogue().activities().stream()
            .anyMatch(entry -> entry.title().regionMatches(true, 0, "q", 0, 1));
    return taken ? "Ctrl-C" : "Q";
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    String name = key.key();
    boolean searching = !filter.text().isEmpty();
    if (name.equals("q") && !searching && quitKey().equals("Q")) {
      command(repeat ? "" : QUIT);
    } else if (name.equals("right") || name.equals("tab")) {
      command(OPTIONS);
    } else if (name.equals("backspace")
        || !key.text().isBlank()
        || (name.equals("space") && searching)) {
      filter.key(key);
      selected = 0;
    } else {
      super.key(key, repeat);
    }
  }

  /** A line may also be an id, or {@code options} and an id. */
  @Override
  public void line(String text) {
    for (ActivityEntry entry : arcade.host().catalogue().activities()) {
      if (text.strip().equals(entry.id())) {
        play(entry);
        return;
      } else if (text.strip().equals("options " + entry.id())) {
        options(entry);
        return;
      }
    }
    super.line(text);
  }

  @Override
  protected boolean previews() {
    return true;
  }

  @Override
  protected void command(String action) {
    ActivityEntry entry = chosen();
    if (action.equals(QUIT)) {
      arcade.quit();
    } else if (action.equals(PLAY)) {
      click(selected);
    } else if (action.equals(OPTIONS) && entry != null) {
      options(entry);
    } else {
      super.command(action);
    }
  }

  @Override
  protected void back() {
    if (!filter.take().isEmpty()) {
      selected = 0;
    }
  }

  @Override
  public void uncovered() {
    showcase.refresh(false);
  }

  @Override
  public void close() {
    watch.close();
  }

  @Override
  public void abandon() {
    watch.close();
  }
}
