package cabinet.ui.menu;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.input.LineEditor;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.GridScreen;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Scenes;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.replay.RecordsIndex;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.SettingsScreen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The home screen: the game to continue, every activity, the records and settings, and then the
 * plugins that failed.
 */
public final class MainMenu extends GridScreen {
  private static final String PLAY = ":play";
  private static final String OPTIONS = ":options";
  private static final String QUIT = ":quit";
  private static final int SLOW_ROWS_NEAR = 3;

  /**
   * One row.
   *
   * @param activity the activity that it stands for, if any
   * @param resumes whether it goes on with that activity's saved game
   */
  private record Row(
      Item item, String summary, Library.@Nullable Entry activity, boolean resumes) {}

  private final Library library;
  private final GameLauncher launcher;
  private final Function<Playable, GameRequest> requests;
  private final MenuPreviews previews;
  private final LineEditor filter = new LineEditor();
  private List<String> saved = List.of();
  private List<Row> rows = List.of();
  private int posterCount;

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
    rescan.run();
    previews.refresh(true);
    listAgain();
  }

  @Override
  public void activated() {
    previews.refresh(false);
    // A list of lines is chosen from by number, so there no row may push the others down.
    saved = seat.display().isLive() ? seat.profile().withSavedGames() : List.of();
    listAgain();
  }

  private void listAgain() {
    Row before = selected < rows.size() ? rows.get(selected) : null;
    list();
    selected = 0;
    for (int i = 0; before != null && i < rows.size(); i++) {
      Row row = rows.get(i);
      if (row.item().label().equals(before.item().label())
          && (before.resumes() ? i == 0 || selected == 0 : !row.resumes())) {
        selected = i;
        return;
      }
    }
  }

  private void list() {
    rows = new ArrayList<>();
    Map<String, Library.Entry> byId = new HashMap<>();
    for (Library.Entry entry : library.activities()) {
      byId.put(entry.id(), entry);
      if (matches(entry.title()) || matches(entry.id())) {
        rows.add(
            new Row(Item.of(entry.title(), "", () -> play(entry)), entry.summary(), entry, false));
      }
    }
    rows.sort(Comparator.comparing(row -> !startsWithFilter(row.item().label())));
    Library.Entry last =
        saved.stream().filter(byId::containsKey).map(byId::get).findFirst().orElse(null);
    if (last != null && !isSearching()) {
      Item item = Item.of(last.title(), "Continue", () -> resume(last)).in(Colour.GOOD);
      rows.add(
          0, new Row(item, "Go on with " + last.title() + " from where you left it.", last, true));
    }
    posterCount = rows.size();
    addPage("Records", "The best results, each with its replay.", this::records);
    addPage("Settings", "Theme, sound, display and key repeat.", this::settings);
    for (DisplayInfo.Extra extra : seat.display().extras(false)) {
      addPage(extra.label(), "", extra.choose());
    }
    for (Library.Broken problem : library.broken()) {
      String sentence = problem.name() + " " + problem.reason();
      Runnable tell = () -> seat.push(Dialog.news(seat, Scenes::blank, "Problem", sentence));
      if (matches(problem.name())) {
        rows.add(
            new Row(Item.of(problem.name(), "failed", tell).in(Colour.BAD), sentence, null, false));
      }
    }
  }

  private void addPage(String label, String summary, Runnable open) {
    if (startsWithFilter(label)) {
      rows.add(new Row(Item.page(label, open), summary, null, false));
    }
  }

  private boolean isSearching() {
    return !filter.text().isEmpty();
  }

  private boolean matches(String name) {
    return name.toLowerCase(Locale.ROOT).contains(filter.text().toLowerCase(Locale.ROOT));
  }

  private boolean startsWithFilter(String name) {
    return name.regionMatches(true, 0, filter.text(), 0, filter.text().length());
  }

  private void records() {
    seat.push(new RecordsIndex(seat, library));
  }

  private void settings() {
    seat.push(new SettingsScreen(seat, Scenes::blank, null));
  }

  /** An activity with modes offers them first, unless its options have been given already. */
  private void play(Library.Entry entry) {
    load(
        entry,
        request -> {
          boolean chosen = !request.options().isEmpty();
          if (!chosen && seat.display().isLive() && !request.activity().info().modes().isEmpty()) {
            options(entry);
          } else {
            boolean afresh = chosen || request.seed().isPresent();
            launcher.openOver(this, request, afresh ? IfSaved.IGNORE : IfSaved.OFFER);
          }
        });
  }

  private void resume(Library.Entry entry) {
    load(entry, request -> launcher.openOver(this, request, IfSaved.RESUME));
  }

  private void options(Library.Entry entry) {
    load(
        entry,
        request -> seat.push(new GamePage(seat, launcher, request, () -> previews.picture(entry))));
  }

  private void load(Library.Entry entry, Consumer<GameRequest> then) {
    try {
      then.accept(requests.apply(library.open(entry.id())));
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, Scenes::blank, entry.title(), "" + e.getMessage()));
    }
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (Row row : rows) {
      Library.Entry entry = row.activity();
      boolean plain = row.resumes() || !isGrid();
      items.add(entry == null || plain ? row.item() : previews.captioned(entry.id(), row.item()));
    }
    return items;
  }

  @Override
  protected int posterCount() {
    return posterCount;
  }

  @Override
  protected Menu.Poster poster(int index, boolean near) {
    Row row = rows.get(index);
    Library.Entry entry = Objects.requireNonNull(row.activity());
    // Each picture of another person's plugin costs a process, so fewer of those are made ahead.
    int away = Math.abs(index - Math.min(selected, posterCount() - 1));
    boolean wanted = near && (!entry.isSlow() || away < SLOW_ROWS_NEAR * seat.columns());
    return row.resumes()
        ? new Menu.Poster(wanted ? previews.saved(entry) : null, "", -1)
        : previews.poster(entry, wanted, saved.contains(entry.id()) ? "Saved" : "");
  }

  private Library.@Nullable Entry chosen() {
    return selected < rows.size() ? rows.get(selected).activity() : null;
  }

  @Override
  protected Frame.Builder backdrop() {
    Library.Entry entry = chosen();
    Canvas canvas;
    if (selected >= rows.size() || !seat.display().isLive()) {
      canvas = MenuPreviews.note("Nothing found", "Esc shows everything again.");
    } else if (entry == null) {
      canvas = MenuPreviews.note(rows.get(selected).item().label(), rows.get(selected).summary());
    } else {
      canvas = previews.of(entry);
    }
    return Frame.of("Cabinet", canvas.scene()).corner("Type to search");
  }

  @Override
  protected String heading() {
    return isSearching() ? "Search: " + filter.text() : "Activities";
  }

  /** Beside a list the preview has the summary, and under a grid this does. */
  @Override
  protected String text() {
    if (!isGrid() || selected >= rows.size() || posterCount() == 0) {
      return "";
    }
    Library.Entry entry = chosen();
    String problem = entry == null ? "" : previews.problem(entry.id());
    return problem.isEmpty() ? rows.get(selected).summary() : problem;
  }

  @Override
  protected List<Hint> hints() {
    List<Hint> hints = new ArrayList<>(List.of(moveHint()));
    hints.add(new Hint("Enter", chosen() == null ? "Open" : "Play", PLAY));
    if (chosen() != null) {
      hints.add(new Hint(isGrid() ? "Tab" : "→", "Options", OPTIONS));
    }
    if (isSearching()) {
      hints.add(new Hint("Esc", "Clear", BACK));
    } else if (seat.display().canQuit()) {
      hints.add(new Hint(quitKey(), "Quit", QUIT));
    }
    return hints;
  }

  /** Q quits, unless an activity's name starts with it. */
  private String quitKey() {
    boolean taken =
        library.activities().stream()
            .anyMatch(entry -> entry.title().regionMatches(true, 0, "q", 0, 1));
    return taken || !seat.display().canQuit() ? "Ctrl-C" : "Q";
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    String name = key.key();
    if (name.equals("q") && !isSearching() && quitKey().equals("Q")) {
      command(repeat ? "" : QUIT);
    } else if (chosen() != null && (name.equals("tab") || (name.equals("right") && !isGrid()))) {
      command(OPTIONS);
    } else if (name.equals("backspace")
        || !key.text().isBlank()
        || (name.equals("space") && isSearching())) {
      filter.key(key);
      list();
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
  protected void secondClick() {
    command(OPTIONS);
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
      list();
      selected = 0;
    }
  }

  @Override
  public boolean outlivesFailure() {
    return true;
  }

  @Override
  public void failed(String message) {
    back();
    seat.push(Dialog.news(seat, Scenes::blank, "Sorry", message));
  }
}
