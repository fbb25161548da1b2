package cabinet.host.play;

import cabinet.api.abilities.Level;
import cabinet.api.abilities.Levelled;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.host.lists.Dialog;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.live.Arcade;
import cabinet.host.pictures.Pictures;
import cabinet.host.storage.Best;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The levels of a collection, with a preview and the bests of each. */
public final class LevelBrowser extends ListScreen {
  private final Request request;
  private final Levels levels;
  private final @Nullable PlayScreen replaced;
  private Map<String, List<Best>> bests = Map.of();

  /** A level that is chosen takes the place of {@code replaced}, or opens over the browser. */
  public LevelBrowser(
      Arcade arcade, Request request, Levels levels, @Nullable PlayScreen replaced) {
    super(arcade);
    this.request = request;
    this.levels = levels;
    this.replaced = replaced;
    List<Best> records = readRecords();
    boolean named = request.options().containsKey(Levelled.OPTION);
    selected = (named ? levels.number(request.options()) : levels.firstUnsolved(records)) - 1;
  }

  private List<Best> readRecords() {
    List<Best> records = arcade.host().records().of(request.activity().info().id());
    bests = records.stream().collect(Collectors.groupingBy(best -> best.result().level()));
    return records;
  }

  @Override
  public void uncovered() {
    readRecords();
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (Level level : levels.all()) {
      int number = items.size() + 1;
      boolean broken = level.problem().isPresent();
      String mark = broken ? "broken" : bests.containsKey(level.key()) ? "✓" : "";
      Item item = Item.of(levels.title(number), mark, () -> play(number));
      items.add(item.in(broken ? Colour.BAD : Colour.GOOD));
    }
    return items;
  }

  private void play(int number) {
    Optional<String> problem = levels.all().get(number - 1).problem();
    if (problem.isPresent()) {
      arcade.push(Dialog.news(arcade, this::frame, "Level " + number, problem.get()));
      return;
    } else if (replaced != null && replaced.onward().isPlaying(number)) {
      back();
      return;
    }
    Request chosen = request.with(Levels.choose(request.options(), number));
    Opening.from(
        arcade, replaced == null ? this : replaced, replaced != null, chosen, Opening.Saved.OFFER);
  }

  @Override
  protected boolean previews() {
    return true;
  }

  @Override
  protected Frame.Builder backdrop() {
    Level level = levels.all().get(selected);
    Canvas drawn = new Canvas();
    level.draw(drawn);
    Canvas canvas = Pictures.stageOf(drawn.scene());
    long solved = levels.all().stream().filter(each -> bests.containsKey(each.key())).count();
    int count = levels.all().size();
    canvas.meter("Solved", solved / (double) count, solved + " of " + count, Colour.GOOD);
    canvas.note("Level", levels.title(selected + 1), Colour.TEXT);
    level.problem().ifPresent(problem -> canvas.note("Problem", problem, Colour.BAD));
    Pictures.bests(canvas, bests.getOrDefault(level.key(), List.of()));
    return Frame.of(request.activity().info().title(), canvas.scene());
  }

  @Override
  protected String heading() {
    return "Levels";
  }
}
