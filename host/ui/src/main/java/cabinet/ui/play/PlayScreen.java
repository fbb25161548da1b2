package cabinet.ui.play;

import cabinet.api.BadInput;
import cabinet.api.Outcome;
import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.input.Actions;
import cabinet.engine.input.Controller;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import cabinet.engine.run.View;
import cabinet.match.Match;
import cabinet.match.Standing;
import cabinet.match.Update;
import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.Settings;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seat's view of a match. It turns input into the match's commands, and updates into frames. */
public final class PlayScreen implements Screen, Actions, Update.Listener {
  private final Seat seat;
  private final GameLauncher launcher;
  private final Match match;
  private final boolean live;
  private final Restarts restarts;
  private Standing standing = Standing.NONE;

  private @Nullable Controller controller;
  private @Nullable GameOverBar gameOver;
  private @Nullable String hovered;
  private Optional<Sound> loop = Optional.empty();
  private boolean startsPaused;
  private boolean closing;
  private boolean isCovered;

  PlayScreen(Seat seat, GameLauncher launcher, Match match, boolean startsPaused) {
    this.seat = seat;
    this.launcher = launcher;
    this.match = match;
    restarts = new Restarts(seat, launcher, this, match);
    live = seat.display().isLive();
    this.startsPaused = startsPaused && live;
  }

  public Match match() {
    return match;
  }

  /** Closes it, and drops its saved game, since the game goes on somewhere else. */
  public void closeAndDiscard() {
    restarts.discard();
    seat.remove(this);
  }

  Restarts restarts() {
    return restarts;
  }

  /** The controller is made from the match's first update, which comes as the screen opens. */
  private Controller controller() {
    return Objects.requireNonNull(controller);
  }

  @Override
  public void activated() {
    isCovered = false;
    if (controller == null) {
      match.join(this, live);
      if (restarts.canTakeBack()) {
        restarts.offer();
      }
    }
    // The settings may have changed while it was covered.
    Settings settings = seat.profile().settings();
    controller().rebind(keys());
    controller().repeater().repeatAfter(settings.repeatDelay(), settings.repeatRate());
    controller().repeater().use(seat.keyboard());
    if (startsPaused) {
      startsPaused = false;
      command(HostCommand.MENU);
    } else {
      match.resume();
    }
  }

  public KeyMap keysInUse() {
    return controller().keys();
  }

  private KeyMap keys() {
    Launch launch = match.launch();
    Map<String, List<String>> chosen = seat.profile().settings().keys(launch.info());
    return new KeyMap(launch.controls(), chosen, match.status().isAdvised());
  }

  @Override
  public void updated(Update update) {
    if (controller == null) {
      controller = new Controller(update.view(), keys(), this);
    } else {
      controller.see(update.view());
    }
    seat.news(update.announcements(), update.effects());
    seat.play(update.sounds());
    loop = update.loop();
    standing = update.standing();
    Status status = update.view().status();
    if (!status.isOver()) {
      gameOver = null;
    } else if (gameOver == null) {
      boolean hasNext = status.outcome() != Outcome.LOST && nextLevel() > 0;
      gameOver = new GameOverBar(seat.clock(), hasNext, !match.levels().isEmpty());
    }
    ConsentNeeded.Question question = update.question();
    if (question != null && !closing && !isCovered) {
      seat.push(
          new Dialog(seat, this::pausedFrame, question.heading(), question.text())
              .answer(question.no(), () -> match.answer(question, false))
              .answer(question.yes(), () -> match.answer(question, true)));
    }
  }

  private int nextLevel() {
    return match.levels().after(match.level());
  }

  @Override
  public Frame.Builder frame() {
    Frame.Builder frame = live ? standing.addTo(controller().frame()) : controller().frame();
    return gameOver == null ? frame : gameOver.addTo(frame, controller().view(), hovered);
  }

  @Override
  public Optional<Sound> loop() {
    return loop;
  }

  /** Returns the frame behind a menu, which hides a stage that is on the clock. */
  Frame.Builder pausedFrame() {
    View view = controller().view();
    return view.status().isOnTheClock()
        ? Frame.of(view.title(), Scenes.withoutStage(view.scene())).corner(view.corner())
        : controller().frame();
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (!repeat && restarts.takesBack(key.key())) {
      command(HostCommand.TAKE_BACK);
      return;
    }
    GameOverBar bar = gameOver;
    if (bar != null && controller().keys().takes(key.key()) && bar.wasMeantForGame(key.key())) {
      return;
    }
    if (!controller().key(key, repeat, seat.clock().now()) && bar != null && !repeat) {
      bar.key(key.key()).ifPresent(this::command);
    }
    seat.keyboard().handled(seat.clock().now());
  }

  @Override
  public boolean takes(String key) {
    return controller().takes(key);
  }

  /** A line is an answer to the prompt, a word for one of the host's commands, or a script line. */
  @Override
  public void line(String text) {
    if (live) {
      return;
    }
    boolean answers = controller().isAsking() && !text.startsWith("/");
    String line = answers ? "enter " + text : text.substring(text.startsWith("/") ? 1 : 0).strip();
    boolean isAction =
        match.launch().controls().stream().anyMatch(own -> own.action().equals(line));
    HostCommand command = isAction ? null : HostCommand.ofWord(line);
    try {
      if (command == null) {
        match.line(line);
      } else {
        command(command);
      }
    } catch (ExpectationFailed e) {
      seat.endWith(e);
    }
  }

  @Override
  public void on(Input input) {
    if (input instanceof Input.KeyUp up) {
      controller().keyUp(up.key());
    } else if (input instanceof Input.Paste paste) {
      controller().paste(paste.text());
    } else if (input instanceof Input.Pointer pointer) {
      hovered = pointer.action();
      controller().pointer(pointer);
    } else if (input == Input.Notice.AWAY && match.isTicking()) {
      command(HostCommand.MENU);
    } else if (input == Input.Notice.AWAY) {
      controller().letGo();
    } else if (input == Input.Notice.CLOSED && !live && controller().isAsking()) {
      String label = controller().view().scene().prompt().orElseThrow().label().strip();
      seat.endWith(new BadInput("the input ended with no answer to '" + label + "'"));
    }
  }

  @Override
  public void act(ActionOrigin origin, String action) {
    match.take(Step.action(origin, action));
  }

  @Override
  public void answer(String text) {
    match.named(text);
    Actions.super.answer(text);
  }

  @Override
  public void command(HostCommand command) {
    switch (command) {
      case UNDO -> match.take(Step.UNDO);
      case REDO -> match.take(Step.REDO);
      case HINT, AUTO -> match.hint(command == HostCommand.AUTO);
      case MENU -> {
        if (!match.cancelHints()) {
          seat.push(
              new PauseMenu(
                  seat,
                  this::pausedFrame,
                  match,
                  this::keys,
                  restarts.canTakeBack(),
                  this::command));
        }
      }
      case HELP -> {
        if (live) {
          seat.push(Help.dialog(seat, this::pausedFrame, match.launch(), controller()));
        } else {
          match.tell(Help.inLines(match.launch()));
        }
      }
      case RESTART -> restarts.restart();
      case TAKE_BACK -> restarts.takeBack();
      case OPTIONS -> restarts.chooseOptions();
      case NEXT_LEVEL -> {
        if (nextLevel() > 0) {
          launcher.openLevel(this, nextLevel());
        }
      }
      case LEVELS -> browseLevels();
      case QUIT -> seat.remove(this);
    }
  }

  private void browseLevels() {
    if (!match.levels().isEmpty()) {
      seat.push(
          new LevelBrowser(
              seat, match.again(), match.levels(), match.levelFiles(), this::chooseLevel));
    }
  }

  private void chooseLevel(LevelBrowser browser, int number) {
    seat.remove(browser);
    if (number != match.level() || match.status().isOver()) {
      launcher.openLevel(this, number);
    }
  }

  @Override
  public long nextWake() {
    return Math.min(
        match.nextWake(), Math.min(controller().repeater().nextWake(), restarts.nextWake()));
  }

  @Override
  public void wake() {
    if (restarts.nextWake() <= seat.clock().now()) {
      restarts.giveUpLastRun();
    }
    if (match.isTickDue()) {
      controller().followPointer();
    }
    match.wake();
    controller().repeater().wake(seat.clock().now());
  }

  @Override
  public void covered() {
    isCovered = true;
    controller().letGo();
    match.pause();
  }

  @Override
  public void close() {
    closing = true;
    controller().letGo();
    restarts.close();
  }

  @Override
  public void abandon() {
    restarts.abandon();
  }
}
