package cabinet.host.replay;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.engine.facts.Unmet;
import cabinet.engine.input.Keyboard;
import cabinet.engine.run.Run;
import cabinet.host.live.Arcade;
import cabinet.host.live.Screen;
import java.util.List;
import java.util.function.Supplier;

/** Shows a recording, with pause, step and speed. */
public final class ReplayScreen implements Screen {
  private static final List<String> SPEEDS = List.of("0.25", "0.5", "1", "2", "4", "8", "16");
  private static final int MOST_STEPS_A_FRAME = 500;

  private final Arcade arcade;
  private final Supplier<Reel> source;
  private final boolean judged;
  private Reel reel;
  private int speed = SPEEDS.indexOf("1");
  private boolean paused;
  private double shownAt;
  private String verdict = "";

  /** If it is {@code judged}, a replay that comes out differently decides the exit status. */
  public ReplayScreen(Arcade arcade, Supplier<Reel> source, boolean judged) {
    this.arcade = arcade;
    this.source = source;
    this.judged = judged;
    reel = source.get();
    arcade.running(reel.run().launch());
    paused = !arcade.isLive();
    shownAt = Arcade.now();
    finishIfDone();
  }

  @Override
  public Frame.Builder frame() {
    Run run = reel.run();
    String state = hasEnded() ? "end" : paused ? "paused" : SPEEDS.get(speed) + "×";
    return Frame.of(run.launch().info().title(), run.scene())
        .corner("Replay · " + state)
        .message(hasEnded() ? verdict : run.message().orElse(""))
        .announcements(run.takeAnnouncements())
        .effects(run.takeEffects())
        .hints(
            List.of(
                new Hint("Space", paused ? "Play" : "Pause", ":space"),
                new Hint("→", "Step", ":right"),
                new Hint("↑", "Faster", ":up"),
                new Hint("↓", "Slower", ":down"),
                new Hint("R", "Again", ":r"),
                new Hint("Q", "Quit", ":q")));
  }

  private boolean hasEnded() {
    return !verdict.isEmpty();
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (!repeat || key.key().equals("right")) {
      press(key.key());
    }
  }

  private void press(String key) {
    switch (key) {
      case "space", "p" -> paused = !paused;
      case "right", ".", "n" -> {
        paused = true;
        step();
      }
      case "up", "+", "=" -> speed = Math.min(SPEEDS.size() - 1, speed + 1);
      case "down", "-" -> speed = Math.max(0, speed - 1);
      case "r" -> {
        reel.close();
        reel = source.get();
        verdict = "";
        finishIfDone();
      }
      case "q", "esc" -> arcade.remove(this);
      default -> {
        return;
      }
    }
    shownAt = Arcade.now();
  }

  /** An empty line steps, {@code play} goes to the end, and {@code quit} leaves. */
  @Override
  public void line(String text) {
    switch (text.strip()) {
      case "", "step" -> step();
      case "play" -> playToEnd();
      case "quit", "q", "back" -> arcade.remove(this);
      default -> arcade.notice("Type step, play or quit.");
    }
  }

  private void playToEnd() {
    arcade.bePatient();
    while (!hasEnded()) {
      step();
    }
  }

  @Override
  public void on(Input input) {
    if (input instanceof Input.Pointer pointer && pointer.gesture() == Input.Gesture.PRESS) {
      String action = pointer.action();
      press(action != null && action.startsWith(":") ? action.substring(1) : "");
    } else if (input == Input.Notice.CLOSED && !arcade.isLive()) {
      playToEnd();
    }
  }

  @Override
  public long nextWake() {
    return paused || hasEnded() ? Keyboard.NEVER : (long) Math.ceil(shownAt + delay());
  }

  private double delay() {
    return reel.delay() / Double.parseDouble(SPEEDS.get(speed));
  }

  @Override
  public void wake() {
    for (int i = 0; i < MOST_STEPS_A_FRAME && nextWake() <= Arcade.now(); i++) {
      shownAt = Math.max(shownAt + delay(), Arcade.now() - 100.0);
      step();
    }
  }

  private void step() {
    try {
      if (!hasEnded()) {
        reel.step();
        finishIfDone();
      }
    } catch (BadInput | Unmet e) {
      fail(e);
    }
  }

  private void finishIfDone() {
    try {
      if (reel.isFinished()) {
        reel.verify();
        verdict = "The end of the recording.";
        reel.run().tell(verdict);
      }
    } catch (Unmet e) {
      fail(e);
    }
  }

  private void fail(RuntimeException e) {
    verdict = String.valueOf(e.getMessage());
    if (judged) {
      arcade.sitting().endWith(e);
    }
  }

  @Override
  public void close() {
    reel.close();
  }
}
