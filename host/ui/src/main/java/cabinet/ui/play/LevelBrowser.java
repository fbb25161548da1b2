package cabinet.ui.play;

import cabinet.api.BadInput;
import cabinet.api.abilities.Levelled;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Disk;
import cabinet.engine.run.LevelList;
import cabinet.match.GameRequest;
import cabinet.match.profile.Best;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.Records;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.GridScreen;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/** The levels of a collection, with a picture and the bests of each. */
public final class LevelBrowser extends GridScreen {
  private final GameRequest request;
  private final LevelList levels;
  private final Disk files;
  private final ObjIntConsumer<LevelBrowser> onChoice;
  private Map<String, List<Best>> bests = Map.of();

  /** The pictures of the levels in and near the view, by index. */
  private final Map<Integer, Scene> pictures = new HashMap<>();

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

  private List<Ranking> records() {
    return seat.profile().ownRecords(request.activity()).rankings(request.activity().info());
  }

  @Override
  public void activated() {
    bests =
        records().stream()
            .map(Ranking::best)
            .collect(Collectors.groupingBy(best -> best.result().level()));
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (LevelList.Entry level : levels.entries()) {
      int number = items.size() + 1;
      boolean broken = level.problem() != null;
      String mark = broken ? "broken" : bests.containsKey(level.key()) ? "✓" : "";
      if (mark.equals("✓") && isGrid()) {
        mark += caption(bests.getOrDefault(level.key(), List.of()));
      }
      Item item = Item.of(levels.title(number), mark, () -> play(number));
      items.add(item.in(broken ? Colour.BAD : Colour.GOOD));
    }
    return items;
  }

  private static String caption(List<Best> bests) {
    return bests.stream()
        .filter(best -> !best.result().hints() && !best.measure().equals(Records.SOLVED))
        .map(best -> " " + best.phrase())
        .findFirst()
        .orElse("");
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
  protected int posterCount() {
    return levels.entries().size();
  }

  @Override
  protected Menu.Poster poster(int index, boolean near) {
    if (!near) {
      pictures.remove(index);
    }
    return new Menu.Poster(near ? picture(index).stage() : null, "", -1);
  }

  private long solved() {
    return levels.entries().stream().filter(each -> bests.containsKey(each.key())).count();
  }

  @Override
  protected String text() {
    LevelList.Entry level = levels.entries().get(selected);
    String records =
        bests.getOrDefault(level.key(), List.of()).stream()
            .map(Best::words)
            .collect(Collectors.joining(", "));
    String about = Objects.requireNonNullElse(level.problem(), records);
    return isGrid() ? levels.title(selected + 1) + (about.isEmpty() ? "" : " · " + about) : "";
  }

  @Override
  protected List<Hint> hints() {
    return List.of(moveHint(), new Hint("Enter", "Play", ""), new Hint("Esc", "Back", BACK));
  }

  @Override
  protected Frame.Builder backdrop() {
    List<LevelList.Entry> all = levels.entries();
    LevelList.Entry level = all.get(selected);
    Canvas canvas = Scenes.stageOf(picture(selected));
    long solved = solved();
    canvas.meter("Solved", solved / (double) all.size(), solved + " of " + all.size(), Colour.GOOD);
    canvas.note("Level", levels.title(selected + 1), Colour.TEXT);
    if (level.problem() != null) {
      canvas.note("Problem", level.problem(), Colour.BAD);
    }
    Scenes.bests(canvas, bests.getOrDefault(level.key(), List.of()));
    return Frame.of(request.activity().info().title(), canvas.scene())
        .corner(isGrid() ? solved + " of " + all.size() + " solved" : "");
  }

  private Scene picture(int index) {
    try {
      return pictures.computeIfAbsent(
          index, it -> request.activity().drawLevel(request.options(), it + 1, files));
    } catch (BadInput e) {
      return Scenes.emblem(); // The collection has gone since it was listed.
    }
  }

  @Override
  protected String heading() {
    return "Levels";
  }
}
