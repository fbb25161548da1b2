package cabinet.ui.play;

import cabinet.engine.input.HostCommand;
import cabinet.engine.input.KeyLegend;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Launch;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.Matches;
import cabinet.ui.lists.Dialog;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.OptionsForm;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one screen's run is given up for another. The run before a restart stays open and saved for a
 * few seconds, so that the restart can be taken back, and only then does its score count.
 */
final class Restarts {
  private static final int KEPT_MILLIS = 10_000;

  /** What becomes of the screen's match when the screen closes. */
  private enum Fate {
    SAVED,
    GIVEN_UP,
    /** The next screen keeps it, as its last run. */
    HANDED_ON
  }

  private final Seat seat;
  private final GameLauncher launcher;
  private final PlayScreen screen;
  private final Match match;
  private Fate fate = Fate.SAVED;
  private @Nullable Match lastRun;
  private long keptUntil = Clock.NEVER;

  Restarts(Seat seat, GameLauncher launcher, PlayScreen screen, Match match) {
    this.seat = seat;
    this.launcher = launcher;
    this.screen = screen;
    this.match = match;
  }

  void restart() {
    if (match.isWork()) {
      seat.push(
          new Dialog(
                  seat,
                  screen::pausedFrame,
                  "Start again?",
                  "This work stays among the saved runs.")
              .answer("No, go on", () -> {})
              .answer("Yes, start again", () -> start(screen, match.again())));
    } else {
      start(screen, match.again());
    }
  }

  void chooseOptions() {
    Launch launch = match.launch();
    seat.push(
        new OptionsForm(
            seat,
            screen::pausedFrame,
            launch.activity(),
            Matches.chosenOptions(launch, launch.info()),
            (form, options) -> start(form, match.again().with(options))));
  }

  /** Gives up the game once another has started, or says over the screen on top why it cannot. */
  private void start(Screen top, GameRequest request) {
    Optional<Screen> next = launcher.tryScreen(top, request, IfSaved.IGNORE);
    if (next.isPresent()) {
      fate = Fate.GIVEN_UP;
      boolean inPlay = seat.display().isLive() && !match.status().isOver() && !match.isWork();
      if (inPlay && next.get() instanceof PlayScreen successor) {
        handOnTo(successor.restarts());
      }
      seat.replace(screen, next.get());
    }
  }

  /** A second restart in a row must not cost the run that the first one left. */
  private void handOnTo(Restarts next) {
    if (match.hasMoves() || (lastRun == null && match.status().now() > 0)) {
      fate = Fate.HANDED_ON;
    }
    next.lastRun = fate == Fate.HANDED_ON ? match : takeLastRun();
    next.keptUntil = next.lastRun == null ? Clock.NEVER : seat.clock().now() + KEPT_MILLIS;
  }

  /** Has the run not be offered again once its screen has closed. */
  void discard() {
    fate = Fate.GIVEN_UP;
  }

  boolean canTakeBack() {
    return lastRun != null;
  }

  /** The keys of undo take a restart back, as long as the new run has nothing to undo. */
  boolean takesBack(String key) {
    return canTakeBack()
        && HostCommand.ofKey(key, false) == HostCommand.UNDO
        && !match.status().canUndo()
        && !screen.takes(key);
  }

  /** Tells the player how to take the restart back. */
  void offer() {
    List<String> keys = HostCommand.UNDO.keys().stream().filter(this::takesBack).limit(1).toList();
    String how = keys.isEmpty() || seat.display().isTouch() ? "The menu" : KeyLegend.names(keys);
    match.tell("Started again. " + how + " takes you back to the last run.");
  }

  void takeBack() {
    Match earlier = takeLastRun();
    if (earlier != null) {
      fate = Fate.GIVEN_UP;
      seat.replace(screen, new PlayScreen(seat, launcher, earlier, false));
      earlier.tell("This is the last run again.");
    }
  }

  private @Nullable Match takeLastRun() {
    Match taken = lastRun;
    lastRun = null;
    keptUntil = Clock.NEVER;
    return taken;
  }

  /** Returns when the last run is to be given up. */
  long nextWake() {
    return keptUntil;
  }

  void giveUpLastRun() {
    Match earlier = takeLastRun();
    if (earlier != null) {
      earlier.close(true);
    }
  }

  /** Ends the screen's matches, as it closes. */
  void close() {
    giveUpLastRun();
    if (fate == Fate.HANDED_ON) {
      match.leave(screen);
      match.pause();
    } else {
      match.close(fate == Fate.GIVEN_UP);
    }
  }

  void abandon() {
    Match earlier = takeLastRun();
    if (earlier != null) {
      earlier.abandon();
    }
    match.abandon();
  }
}
