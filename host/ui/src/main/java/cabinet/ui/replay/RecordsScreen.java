package cabinet.ui.replay;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Playable;
import cabinet.engine.script.ReplayCursor;
import cabinet.match.profile.Best;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.RecordTable;
import cabinet.match.profile.Records;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One activity's records, by mode. Choosing one shows its replay. */
public final class RecordsScreen extends ListScreen {
  /** One row: a heading, or a line under it. */
  private record Row(String heading, RecordTable.@Nullable Line line) {}

  private final Records records;
  private final String id;
  private final @Nullable Playable activity;
  private final List<Row> rows = new ArrayList<>();
  private final Map<String, Scene> endings = new HashMap<>();
  private final Set<String> damaged = new HashSet<>();

  /** Takes the activity, or null if it is no longer there to replay them. */
  RecordsScreen(Seat seat, Records records, String id, @Nullable Playable activity) {
    super(seat);
    this.records = records;
    this.id = id;
    this.activity = activity;
    read();
  }

  public RecordsScreen(Seat seat, Playable activity) {
    this(seat, seat.profile().records(activity), activity.id(), activity);
  }

  public static boolean appliesTo(Playable activity) {
    Info info = activity.info();
    return activity.description().hasLevels()
        || !info.measures().isEmpty()
        || info.modes().stream().anyMatch(mode -> !mode.measures().isEmpty());
  }

  private void read() {
    rows.clear();
    Info info = activity == null ? null : activity.info();
    List<Ranking> rankings = info == null ? records.rankings(id) : records.rankings(info);
    for (RecordTable.Section section : RecordTable.of(rankings, info)) {
      if (!section.heading().isEmpty()) {
        rows.add(new Row(section.heading(), null));
      }
      section.lines().forEach(line -> rows.add(new Row(section.heading(), line)));
    }
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (Row row : rows) {
      RecordTable.Line line = row.line();
      if (line == null) {
        items.add(Item.info(row.heading(), ""));
      } else {
        Best best = line.first();
        String label =
            best.result().level().isEmpty()
                ? line.label() + " " + best.credit(seat.clock())
                : line.label();
        String value = best.measure().equals(Records.SOLVED) ? "✓" : best.phrase();
        value += best.result().hints() ? " (hints)" : "";
        items.add(Item.of(label, value, () -> watch(best)).in(Colour.YELLOW));
      }
    }
    return items;
  }

  private void watch(Best best) {
    try {
      if (activity == null) {
        throw new BadInput("It needs the activity '" + id + "', which is not installed.");
      }
      seat.push(
          new ReplayScreen(seat, new ReplayCursor(() -> records.open(best), activity), false));
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, this::frame, "No replay", "" + e.getMessage()));
    }
  }

  private RecordTable.@Nullable Line chosen() {
    selected = Math.max(0, Math.min(selected, rows.size() - 1));
    if (selected < rows.size() - 1 && rows.get(selected).line() == null) {
      selected++;
    }
    return rows.isEmpty() ? null : rows.get(selected).line();
  }

  /** Replays the selected record for its picture. One that turns out damaged leaves the list. */
  @Override
  public Frame.Builder frame() {
    for (RecordTable.Line line = chosen(); line != null; line = chosen()) {
      Best best = line.first();
      if (damaged.contains(best.file())
          || endings.computeIfAbsent(best.file(), file -> ending(best)) != null) {
        break;
      }
      damaged.add(best.file());
      read();
    }
    return super.frame();
  }

  private @Nullable Scene ending(Best best) {
    try {
      return activity == null ? Scenes.emblem() : records.ending(best, activity).orElse(null);
    } catch (BadInput | ActivityFailure e) {
      return Scenes.emblem(); // Its activity no longer loads.
    }
  }

  @Override
  protected Frame.Builder backdrop() {
    String title = activity == null ? id : activity.info().title();
    RecordTable.Line line = chosen();
    Canvas canvas =
        Scenes.stageOf(
            line == null
                ? Scenes.emblem()
                : endings.getOrDefault(line.first().file(), Scenes.emblem()));
    if (line == null) {
      canvas.note("No records yet", "Finish a game, and it will be here.", Colour.TEXT);
    } else {
      String heading = rows.get(selected).heading();
      canvas.note(
          heading.isEmpty() ? title : heading, line.words().replace(", ", "\n"), Colour.YELLOW);
      if (!line.first().result().player().isEmpty()) {
        Stream<String> players = line.bests().stream().map(best -> best.result().player());
        canvas.note("Set by", players.distinct().collect(Collectors.joining("\n")), Colour.TEXT);
      }
      String ending = line.first().result().givenUp() ? "\nThe run was given up." : "";
      canvas.note("Set on", line.first().day(seat.clock()) + ending, Colour.TEXT);
    }
    return Frame.of(title, canvas.scene());
  }

  @Override
  protected List<Hint> hints() {
    Hint back = new Hint("Esc", "Back", BACK);
    return rows.isEmpty()
        ? List.of(back)
        : List.of(new Hint("↑↓", "Move", ""), new Hint("Enter", "Watch", ""), back);
  }

  @Override
  protected String heading() {
    return "Records";
  }
}
