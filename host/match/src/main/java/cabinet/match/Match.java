package cabinet.match;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Run;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import cabinet.engine.run.View;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.Script;
import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.Profile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress. It owns the run, its clock, its advice, its saved game and its records. It
 * takes commands from seats, and after each publishes an {@link Update} to all of them.
 *
 * <p>It has no thread: whoever drives it calls {@link #wake} at {@link #nextWake}. If a method
 * throws an {@link ActivityFailure}, the match is to be {@linkplain #abandon abandoned}.
 */
public final class Match {
  private static final int MESSAGE_MILLIS = 2500;

  private final Run run;
  private final GameRequest request;
  private final LevelList levels;
  private final Clock clock;
  private final LiveClock gameTime;
  private final AdviceRunner advice;
  private final Progress progress;
  private final Scoreboard scoreboard;
  private final ConsentTrap disk;
  private final Audience audience;

  /** Carries out typed lines, if the match is played in turns and not against the clock. */
  private @Nullable Script typedLines;

  private @Nullable Runnable awaitingConsent;

  private boolean waitsForMove;
  private long announcedAt;

  Match(Run run, GameRequest request, LevelList levels, Profile profile, Clock clock) {
    this.run = run;
    this.request = request;
    this.levels = levels;
    this.clock = clock;
    audience = new Audience(clock);
    disk = new ConsentTrap(request.files());
    gameTime = new LiveClock(run, clock, disk);
    advice = new AdviceRunner(run, clock);
    progress = new Progress(run, request, levels, profile, clock);
    scoreboard = new Scoreboard(run, levels, profile, clock);
    run.use(disk);
    waitsForMove = run.launch().info().waitsForFirstMove();
    if (request.recording() != null) {
      run.keepCheckpoints();
    }
  }

  /** Goes on in place of a saved game, at once or from the next move. */
  void takeOver(String savedGame, boolean waitsForMove) {
    this.waitsForMove = waitsForMove;
    progress.takeOver(savedGame);
  }

  /** Returns the file of its saved game, brought up to date for another match to take over. */
  String handOver() {
    return progress.handOver();
  }

  /** Returns whether it is played live, and its clock is standing still. */
  boolean isHalted() {
    return typedLines == null && !gameTime.isRunning();
  }

  public Launch launch() {
    return run.launch();
  }

  public Status status() {
    return run.status();
  }

  public FactSheet facts() {
    return run.facts();
  }

  /** Writes its recording so far. */
  public void record(Appendable out) throws IOException {
    Recorder.write(run, out);
  }

  public GameRequest request() {
    return request;
  }

  /** Returns the request for another run like this one. */
  public GameRequest again() {
    return request.sequel(launch().options());
  }

  public LevelList levels() {
    return levels;
  }

  /** Returns the files from which {@link #levels} were listed. */
  public Disk levelFiles() {
    return Matches.asRead(launch(), request.files());
  }

  /** Returns the number of the level that is being played, or 0. */
  public int level() {
    return levels.chosenBy(launch().options());
  }

  /** Returns whether a run is something that a person made, which starting anew must not drop. */
  public static boolean isWork(Run run) {
    return run.launch().info().isEditor() && run.status().canUndo();
  }

  public boolean hasMoves() {
    return run.hasMoves();
  }

  public boolean isWork() {
    return isWork(run);
  }

  /**
   * Adds a seat, which is sent an update at once.
   *
   * @param live whether time follows the clock. If not, it passes by {@link #line}s that say so
   */
  public void join(Update.Listener seat, boolean live) {
    audience.add(seat);
    if (live) {
      run.goLive();
      scoreboard.show();
    } else if (typedLines == null) {
      typedLines = Script.on(run, Adviser.USUAL_MILLIS);
    }
    publish();
  }

  public void leave(Update.Listener seat) {
    audience.remove(seat);
  }

  /** Lets game time run, unless it waits for a move. After a pause it counts down first. */
  public void resume() {
    waitsForMove &= status().now() == 0 || !gameTime.hasBeenPaused();
    if (typedLines == null && !waitsForMove) {
      gameTime.startWithNotice();
      if (gameTime.countdown() > 0) {
        publish();
      }
    }
  }

  /** Stops game time, and saves. */
  public void pause() {
    gameTime.stop();
    publish();
    progress.save();
  }

  /** Returns whether a tick or a timer is going to fall due by itself. */
  public boolean isTicking() {
    return gameTime.nextWake() != Clock.NEVER || gameTime.countdown() > 0;
  }

  /** Returns whether a tick or a timer is due now. */
  public boolean isTickDue() {
    return gameTime.nextWake() <= clock.now();
  }

  /** Takes a player's action, undo or redo. One that is refused becomes a message or a question. */
  public void take(Step step) {
    if (audience.isRevealing()) {
      audience.skipSlides();
      return;
    }
    boolean isAction = step.kind() == Step.Kind.ACTION;
    boolean waiting = waitsForMove || gameTime.countdown() > 0;
    if (waiting && isAction && typedLines == null && !isSetting(step.action())) {
      waitsForMove = false;
      gameTime.start();
    }
    long passed = gameTime.catchUpOrHandOver();
    beforeMove(!isAction);
    try {
      run.takeAfter(passed, step);
    } catch (BadInput e) {
      refused(e, () -> take(step));
    }
    afterMove();
  }

  /**
   * Carries out a typed script line, as {@link #take} does a step.
   *
   * @throws ExpectationFailed if it is an expectation that fails, which the players are told too
   */
  public void line(String line) {
    named(line.strip().substring(line.strip().indexOf(' ') + 1));
    beforeMove(false);
    try {
      Objects.requireNonNull(typedLines, "a live match takes no lines").line(line);
    } catch (BadInput e) {
      refused(e, () -> line(line));
    } catch (ExpectationFailed e) {
      tell(String.valueOf(e.getMessage()));
      throw e;
    }
    afterMove();
  }

  /** Notes text that a player typed, which a guarded activity may then use as a file's name. */
  public void named(String text) {
    request.files().named(text);
  }

  private boolean isSetting(String action) {
    for (Control control : launch().controls()) {
      if (Action.of(control.action()).is(Action.of(action).name())) {
        return control.isSetting();
      }
    }
    return false;
  }

  private void beforeMove(boolean alwaysClearsMessage) {
    progress.beforeMove();
    disk.takeQuestion();
    awaitingConsent = null;
    if (alwaysClearsMessage || (!status().isOnTheClock() && !status().isOver())) {
      run.clearMessage();
    }
  }

  private void refused(BadInput refusal, Runnable retry) {
    if (disk.hasQuestion()) {
      awaitingConsent = retry;
    } else {
      run.tell(String.valueOf(refusal.getMessage()));
    }
  }

  private void afterMove() {
    advice.interrupt();
    publish();
  }

  /** Answers the question of an update. A yes makes the move again. */
  public void answer(ConsentNeeded.Question question, boolean yes) {
    Runnable retry = awaitingConsent;
    question.answer(yes);
    if (yes && retry != null) {
      retry.run();
    } else if (!yes) {
      tell(question.declined());
    }
  }

  /** Asks for one more hint, or for all of them. */
  public void hint(boolean all) {
    if (typedLines == null) {
      advice.askForHint(all);
    } else {
      line(all ? "auto" : "hint");
    }
  }

  /** Stops thinking about hints and playing them. Returns whether it was doing so. */
  public boolean cancelHints() {
    boolean wasHinting = advice.isHinting();
    if (wasHinting) {
      afterMove();
    }
    return wasHinting;
  }

  /** Announces a sentence of the host's. */
  public void tell(String sentence) {
    run.tell(sentence);
    publish();
  }

  /** Returns the moment at which {@link #wake} has something to do. */
  public long nextWake() {
    long forTheGame = Math.min(gameTime.nextWake(), advice.nextWake());
    long forTheHost = Math.min(gameTime.nextCountAt(), scoreboard.nextWake());
    long next = audience.isRevealing() ? audience.nextWake() : Math.min(forTheGame, forTheHost);
    return Math.min(progress.saveAt(), next);
  }

  /** Does whatever has fallen due: saving, ticks, timers, and the next move of some advice. */
  public void wake() {
    if (progress.saveAt() <= clock.now()) {
      progress.save();
    }
    if (audience.isRevealing()) {
      if (audience.nextWake() <= clock.now()) {
        audience.wake();
      }
      return;
    }
    if (scoreboard.nextWake() <= clock.now()) {
      scoreboard.lookUpBest();
      publish();
    }
    if (gameTime.nextCountAt() <= clock.now()) {
      gameTime.count();
      publish();
    }
    boolean adviceIsDue = advice.nextWake() <= clock.now();
    if (adviceIsDue || isTickDue()) {
      gameTime.catchUp();
      if (adviceIsDue) {
        advice.wake();
      }
      publish();
    }
  }

  /**
   * Draws first, so that a step whose picture crashes the activity is never saved. During a reveal,
   * it goes straight to the end.
   */
  private void publish() {
    if (audience.isRevealing()) {
      audience.skipSlides();
      return;
    }
    Scene scene = run.scene();
    List<Effect> effects = new ArrayList<>(run.news().takeEffects(scene));
    List<String> bests = progress.drawn(scoreboard);
    if (!bests.isEmpty()) {
      run.tell("New best! " + String.join(", ", bests));
      effects.addAll(Scoreboard.confetti(scene.stage().box()));
    }
    if (typedLines != null) {
      progress.save();
    }
    List<String> announcements = run.news().takeAnnouncements();
    if (!announcements.isEmpty()) {
      announcedAt = clock.now();
    } else if (status().isOnTheClock() && clock.now() - announcedAt > MESSAGE_MILLIS) {
      run.clearMessage();
    }
    View view = withHostMessage(run.view(scene));
    view = view.withCorner(scoreboard.corner(view.corner()));
    Standing standing = new Standing(scoreboard.best(), scoreboard.results(), gameTime.countdown());
    ConsentNeeded.Question question =
        awaitingConsent == null && !disk.mustAsk() ? null : disk.takeQuestion();
    Update update =
        new Update(
            view,
            standing,
            announcements,
            List.copyOf(effects),
            run.news().takeSounds(),
            run.news().loop(),
            question);
    List<Slide> slides = run.news().takeSlides();
    audience.send(update, typedLines == null ? slides : List.of());
  }

  private View withHostMessage(View view) {
    if (waitsForMove && view.message().isEmpty() && !status().isOver()) {
      return view.saying(status().now() == 0 ? "Make a move to start" : "Make a move to go on");
    } else if (gameTime.countdown() > 0) {
      return view.saying("Going on in " + gameTime.countdown());
    }
    Optional<String> thinking = advice.progress();
    return thinking.isPresent() ? view.saying(thinking.get()) : view;
  }

  /**
   * Ends it. A game that was given up is not offered again, unless it is a person's work, and its
   * score counts.
   */
  public void close(boolean givenUp) {
    if (givenUp) {
      scoreboard.givenUp();
    }
    progress.close(givenUp && !isWork());
    run.close();
  }

  /** Ends it after a failure. The saved game ends on the last step that was drawn. */
  public void abandon() {
    progress.abandon();
    run.close();
  }
}
