package cabinet.ui.play;

import cabinet.api.BadInput;
import cabinet.api.abilities.Levelled;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Disk;
import cabinet.engine.run.LevelList;
import cabinet.match.GameRequest;
import cabinet.match.profile.Best;
import cabinet.match.profile.Records;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The levels of a collection, with a preview and the bests of each. */
public final class LevelBrowser extends ListScreen {
  private final GameRequest request;
  private final LevelList levels;
  private final Disk files;
  private final ObjIntConsumer<LevelBrowser> onChoice;
  private Map<String, List<Best>> bests = Map.of();
  private @Nullable Scene preview;
  private int previewed;

  /**
   * Lists the levels of a request.
   *
   * @param files what they were listed from
   * @param onChoice takes the number of a playable level that the person has chosen
   */
  public LevelBrowser(
      Seat seat,
      GameRequest request,
      LevelList levels,
      Disk files,
      ObjIntConsumer<LevelBrowser> onChoice) {
    super(seat);
    this.request = request;
    this.levels = levels;
    this.files = files;
    this.onChoice = onChoice;
    boolean named = request.options().containsKey(Levelled.OPTION);
    selected =
        (named
                ? levels.chosenBy(request.options())
                : levels.firstUnsolved(Records.solvedLevels(records())))
            - 1;
  }

  private List<Best> records() {
    return seat.profile().records(request.activity()).of(request.activity().info());
  }

  @Override
  public void activated() {
    bests = records().stream().collect(Collectors.groupingBy(best -> best.result().level()));
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (LevelList.Entry level : levels.entries()) {
      int number = items.size() + 1;
      boolean broken = level.problem() != null;
      String mark = broken ? "broken" : bests.containsKey(level.key()) ? "✓" : "";
      Item item = Item.of(levels.title(number), mark, () -> play(number));
      items.add(item.in(broken ? Colour.BAD : Colour.GOOD));
    }
    return items;
  }

  private void play(int number) {
    String problem = levels.entries().get(number - 1).problem();
    if (problem == null) {
      onChoice.accept(this, number);
    } else {
      seat.push(Dialog.news(seat, this::frame, "Level " + number, problem));
    }
  }

  @Override
  protected boolean previews() {
    return true;
  }

  @Override
  protected Frame.Builder backdrop() {
    List<LevelList.Entry> all = levels.entries();
    LevelList.Entry level = all.get(selected);
    Canvas canvas = Scenes.stageOf(preview(selected + 1));
    long solved = all.stream().filter(each -> bests.containsKey(each.key())).count();
    canvas.meter("Solved", solved / (double) all.size(), solved + " of " + all.size(), Colour.GOOD);
    canvas.note("Level", levels.title(selected + 1), Colour.TEXT);
    if (level.problem() != null) {
      canvas.note("Problem", level.problem(), Colour.BAD);
    }
    Scenes.bests(canvas, bests.getOrDefault(level.key(), List.of()));
    return Frame.of(request.activity().info().title(), canvas.scene());
  }

  private Scene preview(int number) {
    if (preview == null || previewed != number) {
      try {
        preview = request.activity().drawLevel(request.options(), number, files);
      } catch (BadInput e) {
        preview = Scenes.emblem(); // The collection has gone since it was listed.
      }
      previewed = number;
    }
    return preview;
  }

  @Override
  protected String heading() {
    return "Levels";
  }
}
