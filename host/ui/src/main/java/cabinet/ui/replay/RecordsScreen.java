package cabinet.ui.replay;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Playable;
import cabinet.engine.script.ReplayCursor;
import cabinet.match.profile.Best;
import cabinet.match.profile.Records;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of some activities. Choosing one shows its replay. */
public final class RecordsScreen extends ListScreen {
  private final Library library;
  private final Records records;
  private final List<Best> bests = new ArrayList<>();
  private final Map<String, Scene> endings = new HashMap<>();

  private RecordsScreen(Seat seat, Library library, Records records, List<String> ids) {
    super(seat);
    this.library = library;
    this.records = records;
    for (String id : ids) {
      bests.addAll(records.of(id));
    }
  }

  /** Returns the records of every activity. */
  public static RecordsScreen of(Seat seat, Library library) {
    Records records = seat.profile().records();
    return new RecordsScreen(seat, library, records, records.activities());
  }

  /** Returns the records of one activity. */
  public static RecordsScreen of(Seat seat, Playable activity) {
    Records records = seat.profile().records(activity);
    return new RecordsScreen(seat, Library.of(activity), records, List.of(activity.id()));
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (Best best : bests) {
      String level = best.result().levelTitle();
      String label = level.isEmpty() ? title(best) : level;
      items.add(Item.of(label, best.words(), () -> watch(best)).in(Colour.YELLOW));
    }
    return items;
  }

  private String title(Best best) {
    String id = best.result().activity();
    return library.activities().stream()
        .filter(entry -> entry.id().equals(id))
        .map(Library.Entry::title)
        .findFirst()
        .orElse(id);
  }

  private void watch(Best best) {
    try {
      Playable activity = library.open(best.result().activity());
      seat.push(
          new ReplayScreen(seat, new ReplayCursor(() -> records.open(best), activity), false));
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, this::frame, "No replay", "" + e.getMessage()));
    }
  }

  /** Replays the selected record for its picture. One that turns out damaged leaves the list. */
  @Override
  public Frame.Builder frame() {
    while (!bests.isEmpty()) {
      selected = Math.max(0, Math.min(selected, bests.size() - 1));
      Best best = bests.get(selected);
      if (endings.computeIfAbsent(best.file(), file -> ending(best)) != null) {
        break;
      }
      bests.removeIf(each -> each.file().equals(best.file()));
    }
    return super.frame();
  }

  private @Nullable Scene ending(Best best) {
    try {
      return records.ending(best, library.open(best.result().activity())).orElse(null);
    } catch (BadInput | ActivityFailure e) {
      return Scenes.emblem(); // Its activity is no longer installed, or no longer loads.
    }
  }

  @Override
  protected Frame.Builder backdrop() {
    if (bests.isEmpty()) {
      Canvas canvas = Scenes.stageOf(Scenes.emblem());
      canvas.note("No records yet", "Finish a game, and it will be here.", Colour.TEXT);
      return Frame.of("Cabinet", canvas.scene());
    }
    Best best = bests.get(selected);
    Canvas canvas = Scenes.stageOf(Objects.requireNonNull(endings.get(best.file())));
    canvas.note(title(best), best.words(), Colour.YELLOW);
    canvas.note("Set on", best.day(seat.clock()), Colour.TEXT);
    if (!best.circumstances().isEmpty()) {
      canvas.note("With", best.circumstances().replace(", ", "\n"), Colour.MUTED);
    }
    return Frame.of("Cabinet", canvas.scene());
  }

  @Override
  protected List<Hint> hints() {
    Hint back = new Hint("Esc", "Back", BACK);
    return bests.isEmpty()
        ? List.of(back)
        : List.of(new Hint("↑↓", "Move", ""), new Hint("Enter", "Watch", ""), back);
  }

  @Override
  protected String heading() {
    return "Records";
  }
}
