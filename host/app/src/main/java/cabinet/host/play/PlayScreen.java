package cabinet.host.play;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import cabinet.engine.input.Actions;
import cabinet.engine.input.Controller;
import cabinet.engine.input.KeyMap;
import cabinet.engine.input.Keyboard;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import cabinet.host.lists.Dialog;
import cabinet.host.live.Arcade;
import cabinet.host.live.Screen;
import cabinet.host.lookup.Activities;
import cabinet.host.pictures.Pictures;
import cabinet.host.storage.Best;
import cabinet.host.storage.Settings;
import cabinet.host.storage.UserFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run in live play. Input goes through its controller; the rest here is the host's commands. */
public final class PlayScreen implements Screen, Actions {
  private static final int MESSAGE_MILLIS = 2500;

  private final Arcade arcade;
  private final Request request;
  private final Run run;
  private final UserFiles disk;
  private final Onward onward;
  private final Progress progress;
  private final LiveClock clock;
  private final Thinking thinking;
  private final List<Effect> celebration = new ArrayList<>();
  private final Controller controller;
  private @Nullable TypedLines typedLines;
  private @Nullable Aftermath aftermath;
  private @Nullable String hovered;
  private boolean waitsForMove;
  private boolean startsPaused;
  private long announcedAt;

  PlayScreen(Arcade arcade, Request request, Run run, UserFiles disk, Levels levels) {
    this.arcade = arcade;
    this.request = request;
    this.run = run;
    this.disk = disk;
    onward = new Onward(arcade, this, run, request, levels);
    progress = new Progress(arcade.host(), run, levels, request);
    clock = new LiveClock(run);
    thinking = new Thinking(arcade, run);
    controller = new Controller(run, keys(), this);
    setRepeat();
    waitsForMove = run.launch().info().waitsForFirstMove();
    if (!arcade.isLive()) {
      typedLines = new TypedLines(arcade, run, this);
    }
  }

  /** Goes on from a saved game: at once, behind the pause menu, or from the next move. */
  void takeOver(Path savedGame, boolean paused, boolean waiting) {
    progress.takeOver(savedGame);
    startsPaused = paused;
    waitsForMove = waiting;
    changed();
  }

  Path handOver() {
    return progress.handOver();
  }

  boolean isStopped() {
    return typedLines == null && !clock.isRunning();
  }

  Request request() {
    return request;
  }

  private KeyMap keys() {
    Launch launch = run.launch();
    return new KeyMap(launch.controls(), arcade.host().settings().keys(launch.info()), hasHints());
  }

  private void setRepeat() {
    Settings settings = arcade.host().settings();
    controller.keyboard().repeatAfter(settings.repeatDelay(), settings.repeatRate());
  }

  Run run() {
    return run;
  }

  boolean hasHints() {
    return thinking.isAvailable();
  }

  Onward onward() {
    return onward;
  }

  @Override
  public Frame.Builder frame() {
    if (startsPaused && typedLines == null) {
      return veiled();
    } else if (!clock.isRunning() && !waitsForMove && typedLines == null) {
      clock.start();
    }
    List<String> announcements = run.takeAnnouncements();
    if (!announcements.isEmpty()) {
      announcedAt = Arcade.now();
    } else if (run.isOnTheClock() && Arcade.now() - announcedAt > MESSAGE_MILLIS) {
      run.clearMessage();
    }
    celebration.addAll(run.takeEffects());
    Frame.Builder frame = controller.frame().announcements(announcements).effects(celebration);
    celebration.clear();
    if (aftermath != null) {
      aftermath.show(frame, hovered);
      if (controller.scene().banner().isEmpty()) {
        frame.message(run.message().orElse(Aftermath.verdict(run.outcome())));
      }
    } else if (waitsForMove && run.message().isEmpty()) {
      frame.message(run.now() == 0 ? "Make a move to start" : "Make a move to go on");
    } else if (thinking.status().isPresent()) {
      frame.message(thinking.status().get());
    }
    return frame;
  }

  /** Returns the frame behind a menu, which hides a stage that is on the clock. */
  Frame.Builder veiled() {
    if (!run.isOnTheClock()) {
      return controller.frame();
    }
    Scene scene = Pictures.withoutStage(controller.look());
    return Frame.of(run.launch().info().title(), scene).corner(controller.corner());
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (!controller.key(key, repeat, Arcade.now())) {
      String command = HostKeys.command(key.key(), repeat);
      command(aftermath == null || repeat ? command : aftermath.key(key.key()).orElse(command));
    }
  }

  @Override
  public void line(String text) {
    if (typedLines != null) {
      typedLines.take(text, controller.isAsking());
      progress.save();
    }
  }

  @Override
  public void on(Input input) {
    if (input instanceof Input.KeyUp up) {
      controller.keyUp(up.key());
    } else if (input instanceof Input.Paste paste) {
      controller.paste(paste.text());
    } else if (input instanceof Input.Pointer pointer) {
      hovered = pointer.action();
      controller.pointer(pointer);
    } else if (input == Input.Notice.AWAY && clock.nextWake() != Keyboard.NEVER) {
      command(":menu");
    } else if (input == Input.Notice.AWAY) {
      controller.keyboard().releaseAll();
    } else if (input == Input.Notice.CLOSED && typedLines != null && controller.isAsking()) {
      String label = controller.scene().prompt().orElseThrow().label().strip();
      arcade.sitting().endWith(new BadInput("the input ended with no answer to '" + label + "'"));
    }
  }

  @Override
  public void act(Source source, String action) {
    if (action.startsWith(":")) {
      command(action);
      return;
    }
    if (waitsForMove && !run.isSetting(action)) {
      waitsForMove = false;
      clock.start();
    }
    attempt(() -> run.act(source, action));
  }

  /** Does something that a person asked for. Bad input is a message, or the overwrite question. */
  void attempt(Runnable move) {
    clock.catchUp();
    if (!run.isOnTheClock() && !run.isOver()) {
      run.clearMessage();
    }
    try {
      move.run();
    } catch (BadInput e) {
      Optional<String> file = disk.takeFileInTheWay();
      if (file.isPresent()) {
        arcade.push(
            new Dialog(arcade, this::veiled, "Overwrite?", file.get() + " already exists.")
                .answer("No, keep it", () -> run.tell("Nothing was written."))
                .answer("Yes, replace it", () -> overwriting(move)));
      } else {
        run.tell(String.valueOf(e.getMessage()));
      }
    }
    thinking.interrupt();
    changed();
  }

  private void overwriting(Runnable move) {
    disk.allowOverwriting(true);
    attempt(move);
    disk.allowOverwriting(false);
  }

  private void changed() {
    List<Best> records = progress.changed();
    if (!records.isEmpty()) {
      celebration.addAll(Aftermath.celebrate(run, records));
    }
    if (!run.isOver()) {
      aftermath = null;
    } else if (aftermath == null) {
      aftermath = new Aftermath(onward.hasNext(), onward.hasLevels());
    }
  }

  void command(String command) {
    switch (command) {
      case ":undo", ":redo" -> {
        run.clearMessage();
        attempt(command.equals(":undo") ? run::undo : run::redo);
      }
      case ":hint", ":auto" -> {
        if (typedLines == null) {
          thinking.hint(command.equals(":auto"));
        } else {
          typedLines.take(command.substring(1), false);
        }
      }
      case ":menu" -> {
        if (thinking.isHinting()) {
          thinking.interrupt();
        } else {
          arcade.push(new PauseMenu(arcade, this));
        }
      }
      case ":help" -> {
        if (typedLines == null) {
          arcade.push(Help.dialog(arcade, this, controller, hasHints()));
        } else {
          run.tell(Help.inLines(run.launch()));
        }
      }
      case ":restart" -> onward.restart();
      case ":next" -> onward.next();
      case ":levels" -> onward.browse();
      case ":quit" -> arcade.remove(this);
      default -> {}
    }
  }

  @Override
  public long nextWake() {
    long timers = Math.min(clock.nextWake(), controller.keyboard().nextWake());
    long chores = Math.min(thinking.nextWake(), progress.saveAt());
    return startsPaused ? Arcade.now() : Math.min(timers, chores);
  }

  @Override
  public void wake() {
    if (startsPaused) {
      startsPaused = false;
      command(":menu");
      return;
    }
    // Saving comes first, so a saved game ends on a step that was drawn without a crash.
    if (progress.saveAt() <= Arcade.now()) {
      progress.save();
    }
    if (clock.nextWake() <= Arcade.now()) {
      controller.followPointer();
      clock.catchUp();
      changed();
    }
    controller.keyboard().wake(Arcade.now());
    if (thinking.nextWake() <= Arcade.now()) {
      clock.catchUp();
      thinking.wake();
      changed();
    }
  }

  @Override
  public void covered() {
    controller.keyboard().releaseAll();
    clock.stop();
    changed();
    progress.save();
  }

  /** The settings may have changed, and another activity may have been shown. */
  @Override
  public void uncovered() {
    waitsForMove &= run.now() == 0;
    Activities.enter(run.launch().activity());
    arcade.running(run.launch());
    controller.rebind(keys());
    setRepeat();
  }

  @Override
  public void close() {
    thinking.cancel();
    progress.close(onward.isGivenUp());
  }

  @Override
  public void abandon() {
    progress.abandon();
  }
}
