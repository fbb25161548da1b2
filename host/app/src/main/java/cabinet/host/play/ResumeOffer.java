package cabinet.host.play;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Scene;
import cabinet.host.lists.Item;
import cabinet.host.lists.ListScreen;
import cabinet.host.live.Arcade;
import cabinet.host.storage.Saves;
import java.util.List;

/** Asks whether to go on with a saved run. */
final class ResumeOffer extends ListScreen {
  private final Request request;
  private final Saves.Saved saved;
  private final Scene scene;

  ResumeOffer(Arcade arcade, Request request, Saves.Saved saved) {
    super(arcade);
    this.request = request;
    this.saved = saved;
    scene = saved.run().scene();
  }

  @Override
  protected List<Item> items() {
    return List.of(Item.of("Continue", "", this::resume), Item.of("New game", "", this::startAnew));
  }

  private void resume() {
    arcade.replace(this, Resuming.saved(arcade, request, saved));
  }

  private void startAnew() {
    if (!Progress.isWork(saved.run())) {
      arcade.host().saves(saved.run().launch().info().id()).retire(saved.file());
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
    return "Resume your saved game?";
  }

  @Override
  protected Menu.Place place() {
    return Menu.Place.OVER;
  }
}
