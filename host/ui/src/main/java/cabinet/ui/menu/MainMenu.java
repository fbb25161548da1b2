package cabinet.ui.menu;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.input.LineEditor;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.replay.RecordsScreen;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.SettingsScreen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The first screen: every activity, then the records and settings, then the plugins that failed.
 */
public final class MainMenu extends ListScreen {
  private static final String PLAY = ":play";
  private static final String OPTIONS = ":options";
  private static final String QUIT = ":quit";

  private record Row(Item item, Supplier<Canvas> picture, Library.@Nullable Entry activity) {}

  private final Library library;
  private final GameLauncher launcher;
  private final Function<Playable, GameRequest> requests;
  private final MenuPreviews previews;
  private final LineEditor filter = new LineEditor();

  /** Takes the way to make the request for an activity that is chosen with no options. */
  public MainMenu(
      Seat seat, Library library, GameLauncher launcher, Function<Playable, GameRequest> requests) {
    super(seat);
    this.library = library;
    this.launcher = launcher;
    this.requests = requests;
    previews = new MenuPreviews(seat, library);
  }

  /** Has the library read its plugins again, and keeps the selection on the same row. */
  public void refresh(Runnable rescan) {
    List<Row> before = rows();
    rescan.run();
    previews.refresh(true);
    if (selected < before.size()) {
      String label = before.get(selected).item().label();
      selected = Math.max(0, items().stream().map(Item::label).toList().indexOf(label));
    }
  }

  private List<Row> rows() {

    List<Row> rows = new ArrayList<>();
    for (Library.Entry entry : library.activities()) {
      if (matches(entry.title()) || matches(entry.id())) {
        Item item = Item.of(entry.title(), "", () -> play(entry));
        rows.add(new Row(item, () -> previews.of(entry), entry));
      }
    }
    rows.sort(Comparator.comparing(row -> !startsWithFilter(row.item().label())));
    addPage(rows, "Records", "Your best results, each with its replay.", this::records);
    addPage(rows, "Settings", "Theme, display and key repeat.", this::settings);
    for (Library.Broken problem : library.broken()) {
      String name = problem.name();
      String sentence = name + " " + problem.reason();
      Runnable tell = () -> seat.push(Dialog.news(seat, this::frame, "Problem", sentence));
      if (matches(name)) {
        Item item = Item.of(name, "failed", tell).in(Colour.BAD);
        rows.add(new Row(item, () -> MenuPreviews.note("Problem", sentence, Colour.BAD), null));
      }
    }
    return rows;
  }

  private void addPage(List<Row> rows, String label, String summary, Runnable open) {
    if (startsWithFilter(label)) {
      rows.add(
          new Row(
              Item.of(label, "›", open),
              () -> MenuPreviews.note(label, summary, Colour.TEXT),
              null));
    }
  }

  private boolean matches(String name) {
    return name.toLowerCase(Locale.ROOT).contains(filter.text().toLowerCase(Locale.ROOT));
  }

  private boolean startsWithFilter(String name) {
    return name.regionMatches(true, 0, filter.text(), 0, filter.text().length());
  }

  private void records() {
    seat.push(RecordsScreen.of(seat, library));
  }

  private void settings() {
    seat.push(new SettingsScreen(seat, this::backdrop, null));
  }

  private void play(Library.Entry entry) {
    load(entry, request -> launcher.openOver(this, request, ifSaved(request)));
  }

  private static GameLauncher.IfSaved ifSaved(GameRequest request) {
    return request.seed().isPresent() ? GameLauncher.IfSaved.IGNORE : GameLauncher.IfSaved.OFFER;
  }

  private void options(Library.Entry entry) {
    load(
        entry,
        request -> seat.push(new OptionsForm(seat, launcher, request, () -> previews.of(entry))));
  }

  private void load(Library.Entry entry, Consumer<GameRequest> then) {
    try {
      then.accept(requests.apply(library.open(entry.id())));
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, this::frame, entry.title(), "" + e.getMessage()));
    }
  }

  @Override
  protected List<Item> items() {
    return rows().stream().map(Row::item).toList();
  }

  private Library.@Nullable Entry chosen() {
    List<Row> rows = rows();
    return selected < rows.size() ? rows.get(selected).activity() : null;
  }

  @Override
  protected Frame.Builder backdrop() {
    List<Row> rows = rows();
    Canvas canvas =
        selected < rows.size() && seat.display().isLive()
            ? rows.get(selected).picture().get()
            : MenuPreviews.note("Nothing found", "Esc shows everything again.", Colour.MUTED);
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
        library.activities().stream()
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
    for (Library.Entry entry : library.activities()) {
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
    Library.Entry entry = chosen();
    if (action.equals(QUIT)) {
      seat.quit();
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
  public void activated() {
    previews.refresh(false);
  }

  @Override
  public boolean outlivesFailure() {
    return true;
  }

  @Override
  public void failed(String message) {
    back();
    seat.push(Dialog.news(seat, this::frame, "Sorry", message));
  }
}
