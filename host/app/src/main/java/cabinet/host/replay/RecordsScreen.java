package cabinet.host.replay;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.script.Playback;
import cabinet.host.lists.Dialog;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.live.Arcade;
import cabinet.host.lookup.Activities;
import cabinet.host.pictures.Pictures;
import cabinet.host.plugins.ActivityEntry;
import cabinet.host.storage.Best;
import cabinet.host.storage.Recordings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The records of some activities. Choosing one shows its replay. */
public final class RecordsScreen extends ListScreen {
  private final List<Best> records = new ArrayList<>();
  private final Map<Path, Scene> endings = new HashMap<>();

  public RecordsScreen(Arcade arcade, List<String> activities) {
    super(arcade);
    for (String id : activities) {
      records.addAll(arcade.host().records().of(id));
    }
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (Best best : records) {
      String level = best.result().levelTitle();
      String label = level.isEmpty() ? title(best) : level;
      items.add(Item.of(label, best.words(), () -> watch(best)).in(Colour.YELLOW));
    }
    return items;
  }

  private String title(Best best) {
    String id = best.result().activity();
    return arcade.host().catalogue().activities().stream()
        .filter(entry -> entry.id().equals(id))
        .map(ActivityEntry::title)
        .findFirst()
        .orElse(id);
  }

  private Activity activity(String id) {
    return Activities.recorded(arcade.host(), id);
  }

  private void watch(Best best) {
    try {
      arcade.push(
          new ReplayScreen(arcade, () -> new Reel(best.recording(), this::activity), false));
    } catch (BadInput e) {
      arcade.push(Dialog.news(arcade, this::frame, "No replay", "" + e.getMessage()));
    }
  }

  private Scene ending(Path recording) {
    try {
      return Recordings.play(recording, new Playback(this::activity)).scene();
    } catch (RuntimeException e) {
      return Pictures.emblem();
    }
  }

  @Override
  protected Frame.Builder backdrop() {
    if (records.isEmpty()) {
      Canvas canvas = Pictures.stageOf(Pictures.emblem());
      canvas.note("No records yet", "Finish a game, and it will be here.", Colour.TEXT);
      return Frame.of("Cabinet", canvas.scene());
    }
    Best best = records.get(selected);
    Canvas canvas = Pictures.stageOf(endings.computeIfAbsent(best.recording(), this::ending));
    canvas.note(title(best), best.words(), Colour.YELLOW);
    canvas.note("Set on", best.day(), Colour.TEXT);
    if (!best.circumstances().isEmpty()) {
      canvas.note("With", best.circumstances().replace(", ", "\n"), Colour.MUTED);
    }
    return Frame.of("Cabinet", canvas.scene());
  }

  @Override
  protected List<Hint> hints() {
    Hint back = new Hint("Esc", "Back", BACK);
    return records.isEmpty()
        ? List.of(back)
        : List.of(new Hint("↑↓", "Move", ""), new Hint("Enter", "Watch", ""), back);
  }

  @Override
  protected String heading() {
    return "Records";
  }
}
