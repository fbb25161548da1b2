package cabinet.match;

import cabinet.api.seats.Seated;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Run;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import cabinet.engine.script.Recorder;
import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.Profile;
import java.io.IOException;

/**
 * One game in progress. It owns the run, its clock, its advice, its saved game and its records. It
 * takes commands from seats, and after each publishes an {@link Update} to all of them. One person
 * at one keyboard {@linkplain #join joins} as every seat, and people who are apart each {@linkplain
 * #joinAt join at} their own.
 *
 * <p>It has no thread: whoever drives it calls {@link #wake} at {@link #nextWake}. If a method
 * throws an {@link ActivityFailure}, the match is to be {@linkplain #abandon abandoned}.
 */
public final class Match {
  /** The seat of somebody who only watches. */
  public static final int ONLOOKER = Seated.ONLOOKER;

  private final Run run;
  private final GameRequest request;
  private final LevelList levels;
  private final Clock clock;
  private final LiveClock gameTime;
  private final AdviceRunner advice;
  private final Progress progress;
  private final Scoreboard scoreboard;
  private final ConsentTrap disk;
  private final Publisher publisher;
  private final Moves moves;

  Match(Run run, GameRequest request, LevelList levels, Profile profile, Clock clock) {
    this.run = run;
    this.request = request;
    this.levels = levels;
    this.clock = clock;
    disk = new ConsentTrap(request.files());
    gameTime = new LiveClock(run, clock, disk);
    advice = new AdviceRunner(run, clock);
    progress = new Progress(run, request, levels, profile, clock);
    scoreboard = new Scoreboard(run, levels, profile, clock);
    Messages messages = new Messages(run, clock, gameTime, advice);
    publisher = new Publisher(run, clock, gameTime, progress, scoreboard, messages, disk);
    moves = new Moves(run, gameTime, advice, progress, disk, messages, publisher);
    run.use(disk);
    if (request.recording() != null) {
      run.keepCheckpoints();
    }
  }

  /** Goes on in place of a saved game, at once or from the next move. */
  void takeOver(String savedGame, boolean waitsForMove) {
    gameTime.waitForMove(waitsForMove);
    progress.takeOver(savedGame);
  }

  /** Returns the file of its saved game, brought up to date for another match to take over. */
  String handOver() {
    return progress.handOver();
  }

  /** Returns whether it is played live, and its clock is standing still. */
  boolean isHalted() {
    return moves.isLive() && !gameTime.isRunning();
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

  /** Returns how many people play, which is 1 in most games. */
  public int seats() {
    return status().seatCount();
  }

  /** Returns whether an action of a seat would be taken now. */
  public boolean mayMove(int seat) {
    return status().mayMove(seat);
  }

  /**
   * Adds a listener that holds every seat, which is sent an update at once.
   *
   * @param live whether time follows the clock. If not, it passes by {@link #line}s that say so
   */
  public void join(Update.Listener listener, boolean live) {
    if (!live) {
      moves.takeLines();
    }
    publisher.add(Seated.EVERY_SEAT, listener, live);
  }

  /**
   * Adds a live listener at one seat or as an {@link #ONLOOKER}, which is sent an update at once.
   * It gets only what that seat may know: its own scene, keys and refusals, no seed, and no
   * question. Several listeners may have the same seat.
   */
  public void joinAt(int seat, Update.Listener listener) {
    checkSeat(seat);
    publisher.add(seat, listener, true);
  }

  private void checkSeat(int seat) {
    if (seat != ONLOOKER && (seat < 1 || seat > seats())) {
      throw new IllegalArgumentException("there is no seat " + seat + " among " + seats());
    }
  }

  public void leave(Update.Listener listener) {
    publisher.remove(listener);
  }

  /** Lets game time run, unless it waits for a move. After a pause it counts down first. */
  public void resume() {
    if (moves.isLive()) {
      gameTime.resume();
      if (gameTime.countdown() > 0 || (gameTime.waitsForMove() && !publisher.hasOneKeyboard())) {
        publisher.publish();
      }
    }
  }

  /** Stops game time, and saves. */
  public void pause() {
    gameTime.stop();
    publisher.publish();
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

  /**
   * Takes an undo, a redo, or an action of whoever holds every seat. One that is refused becomes a
   * message or a question.
   */
  public void take(Step step) {
    moves.take(step);
  }

  /**
   * Takes an action of one seat. If it is refused, only that seat is told. It ends neither a pause
   * nor the other seats' view of a reveal.
   */
  public void take(int seat, Step step) {
    checkSeat(seat);
    if (!step.isPersonsAction()) {
      throw new IllegalArgumentException("a seat cannot take the step '" + step + "'");
    }
    if (isTickDue()) {
      wake(); // A time-out may have passed the turn.
    }
    moves.take(seat, step);
  }

  /**
   * Carries out a typed script line, as {@link #take} does a step.
   *
   * @throws ExpectationFailed if it is an expectation that fails, which the players are told too
   */
  public void line(String line) {
    named(line.strip().substring(line.strip().indexOf(' ') + 1));
    moves.line(line);
  }

  /** Notes text that a player typed, which a guarded activity may then use as a file's name. */
  public void named(String text) {
    request.files().named(text);
  }

  /** Answers the question of an update. A yes makes the move again. */
  public void answer(ConsentNeeded.Question question, boolean yes) {
    question.answer(yes);
    if (yes) {
      disk.consented();
    } else {
      tell(question.declined());
    }
  }

  /** Asks for one more hint, or for all of them. */
  public void hint(boolean all) {
    if (moves.isLive()) {
      advice.askForHint(all);
    } else {
      line(all ? "auto" : "hint");
    }
  }

  /** Stops thinking about hints and playing them. Returns whether it was doing so. */
  public boolean cancelHints() {
    boolean wasHinting = advice.isHinting();
    if (wasHinting) {
      advice.interrupt();
      publisher.publish();
    }
    return wasHinting;
  }

  /** Announces a sentence of the host's. */
  public void tell(String sentence) {
    run.tell(sentence);
    publisher.publish();
  }

  /** Returns the moment at which {@link #wake} has something to do. */
  public long nextWake() {
    long forTheGame = Math.min(gameTime.nextWake(), advice.nextWake());
    long forTheHost = Math.min(gameTime.nextCountAt(), scoreboard.nextWake());
    long next = publisher.isRevealing() ? publisher.nextWake() : Math.min(forTheGame, forTheHost);
    return Math.min(progress.saveAt(), next);
  }

  /** Does whatever has fallen due: saving, ticks, timers, and the next move of some advice. */
  public void wake() {
    if (progress.saveAt() <= clock.now()) {
      progress.save();
    }
    if (publisher.isRevealing()) {
      if (publisher.nextWake() <= clock.now()) {
        publisher.wake();
      }
      return;
    }
    if (scoreboard.nextWake() <= clock.now()) {
      scoreboard.lookUpBest();
      publisher.publish();
    }
    if (gameTime.nextCountAt() <= clock.now()) {
      gameTime.count();
      publisher.publish();
    }
    boolean adviceIsDue = advice.nextWake() <= clock.now();
    if (adviceIsDue || isTickDue()) {
      gameTime.catchUp();
      if (adviceIsDue) {
        advice.wake();
      }
      publisher.publish();
    }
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
