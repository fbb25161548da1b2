package cabinet.host.play;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Run;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.live.Arcade;
import cabinet.host.pictures.Pictures;
import cabinet.host.storage.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks whether to go on with a saved run. */
final class ResumeOffer extends ListScreen {
  private final Request request;
  private final Saves.Saved saved;
  private final Scene scene;
  private final Saves saves;
  private final @Nullable String level;
  private final boolean oneOfSeveral;

  ResumeOffer(Arcade arcade, Request request, Saves.Saved saved) {
    super(arcade);
    this.request = request;
    this.saved = saved;
    Run run = saved.run();
    scene = run.isOnTheClock() ? Pictures.withoutStage(run.scene()) : run.scene();
    saves = arcade.host().saves(run.launch().info().id());
    level = Opening.levelAskedFor(request);
    oneOfSeveral = saves.count(level) > 1;
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    items.add(Item.of("Continue", "", this::resume));
    items.add(Item.of(isWork() ? "Something new" : "New game", "", this::startAnew));
    if (oneOfSeveral) {
      items.add(Item.of("Show another", "›", this::showAnother));
    }
    if (isWork()) {
      items.add(Item.of("Discard it", "", this::discard));
    }
    return items;
  }

  private void showAnother() {
    arcade.bePatient();
    Optional<Saves.Saved> other =
        saves.before(saved, level).or(() -> saves.newest(request.activity(), level));
    if (other.isPresent()) {
      arcade.running(other.get().run().launch());
      ResumeOffer next = new ResumeOffer(arcade, request, other.get());
      next.selected = selected;
      arcade.replace(this, next);
    }
  }

  private void discard() {
    saves.retire(saved.file());
    Opening.from(arcade, this, /* replace= */ true, request, Opening.Saved.OFFER);
  }

  private boolean isWork() {
    return Progress.isWork(saved.run());
  }

  private void resume() {
    arcade.replace(this, Resuming.saved(arcade, request, saved));
  }

  private void startAnew() {
    if (!isWork()) {
      saves.retire(saved.file());
    }
    Opening.from(arcade, this, /* replace= */ true, request, Opening.Saved.IGNORE);
  }

  @Override
  protected Frame.Builder backdrop() {
    return Frame.of(saved.run().launch().info().title(), scene);
  }

  @Override
  protected String heading() {
    return "Welcome back";
  }

  @Override
  protected String text() {
    return isWork() ? "Resume your saved work?" : "Resume your saved game?";
  }

  @Override
  protected Menu.Place place() {
    return Menu.Place.OVER;
  }
}
