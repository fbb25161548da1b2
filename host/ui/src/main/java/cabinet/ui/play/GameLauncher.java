package cabinet.ui.play;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.Matches;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.SavedGame;
import cabinet.match.profile.SavedGames;
import cabinet.ui.lists.Dialog;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.Optional;

/** Turns a request into the screen to show: a new game, a saved one, or the offer of one. */
public final class GameLauncher {
  private final Seat seat;
  private final Matches matches;
  private final Permissions permissions;

  /** Takes the source of the seeds of games that are given none. */
  public GameLauncher(Seat seat, Dice seeds, Permissions permissions) {
    this.permissions = permissions;
    this.seat = seat;
    this.matches = new Matches(seat.profile(), seat.clock(), seeds);
  }

  public Matches matches() {
    return matches;
  }

  /**
   * Returns the screen for a request.
   *
   * @throws BadInput if its options or files cannot be played
   */
  public Screen screen(GameRequest asked, IfSaved ifSaved) {
    if (asked.activity().rights() == Playable.Rights.FULL) {
      return game(asked, ifSaved);
    }
    boolean interactive = seat.display().isInteractive();
    Optional<Permissions.Question> undecided =
        interactive ? permissions.question(asked.activity()) : Optional.empty();
    if (undecided.isPresent()) {
      return PermissionScreen.aboutTrust(seat, this, asked, ifSaved, undecided.get());
    }
    GameRequest request = asked.of(permissions.forPlay(asked.activity(), interactive));
    return interactive && request.files() instanceof GuardedFiles guard
        ? gameOrQuestion(request, ifSaved, guard)
        : game(request, ifSaved);
  }

  /** An activity may want a file as it starts, when there is no game to ask over yet. */
  private Screen gameOrQuestion(GameRequest request, IfSaved ifSaved, GuardedFiles guard) {
    guard.forgetQuestion();
    try {
      Screen screen = game(request, ifSaved);
      if (guard.lastQuestion().isEmpty()) {
        return screen;
      }
      screen.abandon();
    } catch (BadInput e) {
      if (guard.lastQuestion().isEmpty()) {
        throw e;
      }
    }
    return PermissionScreen.aboutFile(
        seat, this, request, ifSaved, guard.lastQuestion().orElseThrow());
  }

  private Screen game(GameRequest request, IfSaved ifSaved) {
    SavedGames saves = seat.profile().savedGames(request.activity());
    Optional<SavedGame> saved = Optional.empty();
    if (ifSaved == IfSaved.RESUME) {
      saved = request.findSaved(seat.profile());
    } else if (ifSaved != IfSaved.IGNORE
        && saves.hasAtLeast(1, null)
        && seat.display().isInteractive()) {
      saved =
          ifSaved == IfSaved.OFFER
              ? saves.newest(request.levelKey(), null)
              : request.savedIn(saves);
    }
    if (saved.isEmpty()) {
      return new PlayScreen(seat, this, matches.start(request), false);
    }
    return ifSaved == IfSaved.RESUME
        ? resume(request, saved.get())
        : new ResumeOffer(seat, this, request, saved.get());
  }

  /** Returns the screen of a saved game, which starts paused if it is on the clock. */
  PlayScreen resume(GameRequest request, SavedGame saved) {
    Match match = matches.resume(request, saved);
    String folder = match.request().files().folder();
    if (!folder.equals(request.files().folder())) {
      seat.notice("Its files are in " + folder);
    }
    return new PlayScreen(seat, this, match, match.status().isOnTheClock());
  }

  /** Returns the screen for a request, or says over another screen why it cannot start. */
  Optional<Screen> tryScreen(Screen from, GameRequest request, IfSaved ifSaved) {
    try {
      return Optional.of(screen(request, ifSaved));
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, from::frame, "It cannot start", "" + e.getMessage()));
      return Optional.empty();
    }
  }

  /** Opens a request over a screen. */
  public void openOver(Screen from, GameRequest request, IfSaved ifSaved) {
    tryScreen(from, request, ifSaved).ifPresent(seat::push);
  }

  /** Opens a request in place of a screen, which stays if it cannot start. */
  public void openInPlaceOf(Screen from, GameRequest request, IfSaved ifSaved) {
    tryScreen(from, request, ifSaved).ifPresent(next -> seat.replace(from, next));
  }

  /** Leaves a game, saved, for another level of its collection. */
  void openLevel(PlayScreen play, int number) {
    GameRequest again = play.match().again();
    openInPlaceOf(play, again.with(LevelList.choosing(again.options(), number)), IfSaved.OFFER);
  }
}
