package cabinet.ui.play;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Scene;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.profile.SavedGame;
import cabinet.match.profile.SavedGames;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks whether to go on with a saved game. */
final class ResumeOffer extends ListScreen {
  private final GameLauncher launcher;
  private final GameRequest request;
  private final SavedGames saves;
  private final @Nullable String level;
  private final boolean oneOfSeveral;
  private SavedGame saved;
  private boolean resumed;

  ResumeOffer(Seat seat, GameLauncher launcher, GameRequest request, SavedGame saved) {
    super(seat);
    this.launcher = launcher;
    this.request = request;
    this.saved = saved;
    saves = seat.profile().savedGames(request.activity());
    level = request.levelKey();
    oneOfSeveral = saves.hasAtLeast(2, level);
  }

  @Override
  protected List<Item> items() {
    List<Item> items = new ArrayList<>();
    items.add(Item.of("Continue", "", this::resume));
    items.add(Item.of(isWork() ? "Something new" : "New game", "", this::startAnew));
    if (oneOfSeveral) {
      items.add(Item.page("Show another", this::showAnother));
    }
    if (isWork()) {
      items.add(Item.of("Discard it", "", this::discard));
    }
    return items;
  }

  private void showAnother() {
    Optional<SavedGame> other = saves.newest(level, saved).or(() -> saves.newest(level, null));
    if (other.isPresent()) {
      saved.run().close();
      saved = other.get();
    }
  }

  private void discard() {
    saves.retire(saved.file());
    launcher.openInPlaceOf(this, request, IfSaved.OFFER);
  }

  private boolean isWork() {
    return Match.isWork(saved.run());
  }

  private void resume() {
    PlayScreen play = launcher.resume(request, saved);
    resumed = true;
    seat.replace(this, play);
  }

  private void startAnew() {
    if (!isWork()) {
      launcher.matches().giveUp(saved);
    }
    launcher.openInPlaceOf(this, request, IfSaved.IGNORE);
  }

  @Override
  protected Frame.Builder backdrop() {
    boolean hidden = saved.run().status().isOnTheClock();
    Scene scene = hidden ? Scenes.withoutStage(saved.scene()) : saved.scene();
    return Frame.of(request.activity().info().title(), scene);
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

  @Override
  public void close() {
    if (!resumed) {
      saved.run().close();
    }
  }

  @Override
  public void abandon() {
    close();
  }
}
