package cabinet.ui.replay;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.RecordTable;
import cabinet.match.profile.Records;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The activities that have records. Choosing one shows them. */
public final class RecordsIndex extends ListScreen {
  private static final int LINES_SHOWN = 8;

  /** One activity's records, with the activity if it can still be opened. */
  private record Part(
      String id, String title, @Nullable Playable activity, List<RecordTable.Section> sections) {}

  private final Library library;
  private final Records records;
  private final List<Part> parts = new ArrayList<>();

  public RecordsIndex(Seat seat, Library library) {
    super(seat);
    this.library = library;
    records = seat.profile().records();
  }

  @Override
  public void activated() {
    parts.clear();
    for (String id : records.activities()) {
      Playable activity = open(id);
      Info info = activity == null ? null : activity.info();
      List<Ranking> rankings = info == null ? records.rankings(id) : records.rankings(info);
      if (!rankings.isEmpty()) {
        String title = info == null ? id : info.title();
        parts.add(new Part(id, title, activity, RecordTable.of(rankings, info)));
      }
    }
  }

  private @Nullable Playable open(String id) {
    try {
      Playable activity = library.open(id);
      return activity.isDraft() ? null : activity;
    } catch (BadInput | ActivityFailure e) {
      return null; // It is no longer installed, or no longer loads.
    }
  }

  @Override
  protected List<Item> items() {
    return parts.stream().map(part -> Item.page(part.title(), () -> show(part))).toList();
  }

  private void show(Part part) {
    seat.push(new RecordsScreen(seat, records, part.id(), part.activity()));
  }

  @Override
  protected Frame.Builder backdrop() {
    Canvas canvas = Scenes.stageOf(Scenes.emblem());
    if (parts.isEmpty()) {
      canvas.note("No records yet", "Finish a game, and it will be here.", Colour.TEXT);
      return Frame.of("Cabinet", canvas.scene());
    }
    Part part = parts.get(selected);
    for (RecordTable.Section section : part.sections().stream().limit(LINES_SHOWN).toList()) {
      RecordTable.Line first = section.lines().get(0);
      long levels =
          section.lines().stream().map(it -> it.first().result().level()).distinct().count();
      String text = first.first().result().level().isEmpty() ? first.words() : levels + " solved";
      canvas.note(
          section.heading().isEmpty() ? part.title() : section.heading(), text, Colour.YELLOW);
    }
    return Frame.of("Cabinet", canvas.scene());
  }

  @Override
  protected String heading() {
    return "Records";
  }
}
