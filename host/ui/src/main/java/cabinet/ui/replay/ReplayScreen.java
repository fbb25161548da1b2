package cabinet.ui.replay;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Options;
import cabinet.engine.run.View;
import cabinet.engine.script.ReplayCursor;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.List;
import java.util.Optional;

/**
 * Shows a recording, with pause, speed, steps in both directions, and a time line to jump along.
 */
public final class ReplayScreen implements Screen {
  private static final List<String> SPEEDS = List.of("0.25", "0.5", "1", "2", "4", "8", "16");
  private static final int MOST_STEPS_A_FRAME = 500;
  private static final int SEEK_BAR_STEPS = 1000;

  /** A click on a hint sends this and the name of the hint's key. */
  private static final String KEY = ":key";

  private static final String SEEK = ":seek";

  private final Seat seat;
  private final ReplayCursor cursor;
  private final boolean decidesStatus;
  private View view;
  private int speed = SPEEDS.indexOf("1");
  private boolean paused;
  private double shownAt;

  /** Why it cannot go on, which is empty until it has reached its end or a fault. */
  private String verdict = "";

  /** With {@code decidesStatus}, a replay that comes out differently fails the command. */
  public ReplayScreen(Seat seat, ReplayCursor cursor, boolean decidesStatus) {
    this.seat = seat;
    this.cursor = cursor;
    this.decidesStatus = decidesStatus;
    paused = !seat.display().isLive();
    view = cursor.run().view();
    shownAt = seat.clock().now();
    move(() -> {});
  }

  @Override
  public Frame.Builder frame() {
    String state = hasEnded() ? "end" : paused ? "paused" : SPEEDS.get(speed) + "×";
    long length = cursor.length();
    double share = length == 0 ? 1 : Math.min(1, cursor.position() / (double) length);
    return Frame.of(view.title(), view.scene())
        .corner("Replay · " + state)
        .message(hasEnded() ? verdict : view.message())
        .seekBar(new SeekBar(share, minutes(cursor.position()) + " / " + minutes(length), SEEK))
        .hints(
            List.of(
                new Hint("Space", paused ? "Play" : "Pause", KEY + " space"),
                new Hint("←", "Back", KEY + " left"),
                new Hint("→", "Step", KEY + " right"),
                new Hint("0-9", "Jump", ""),
                new Hint("↑", "Faster", KEY + " up"),
                new Hint("↓", "Slower", KEY + " down"),
                new Hint("R", "Again", KEY + " r"),
                new Hint("Q", "Quit", KEY + " q")));
  }

  private static String minutes(long millis) {
    long seconds = millis / 1000;
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  private boolean hasEnded() {
    return !verdict.isEmpty();
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (!repeat || !key.key().equals("space")) {
      press(key.key());
    }
  }

  private void press(String key) {
    switch (key) {
      case "space", "p" -> paused = !paused;
      case "right", ".", "n" -> {
        paused = true;
        stepForward();
      }
      case "left", "," -> {
        paused = true;
        goBack(cursor::stepBack);
      }
      case "shift-left", "pageup" -> seek(cursor.position() - cursor.length() / 10);
      case "shift-right", "pagedown" ->
          seek(cursor.position() + Math.max(200, cursor.length() / 10));
      case "r", "home" -> seek(0);
      case "end" -> seek(Long.MAX_VALUE);
      case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" ->
          seekShare(Integer.parseInt(key) / 10.0);
      case "up", "+", "=" -> speed = Math.min(SPEEDS.size() - 1, speed + 1);
      case "down", "-" -> speed = Math.max(0, speed - 1);
      case "q", "esc" -> seat.remove(this);
      default -> {
        return;
      }
    }
    shownAt = seat.clock().now();
  }

  @Override
  public void line(String text) {
    Action line = Action.of(text);
    switch (line.name()) {
      case "", "step" -> stepForward();
      case "previous" -> goBack(cursor::stepBack);
      case "seek" -> {
        try {
          seekShare(Options.number("seek", line.text().replace("%", ""), 0, 100) / 100.0);
        } catch (BadInput e) {
          seat.notice(String.valueOf(e.getMessage()));
        }
      }
      case "play" -> playToEnd();
      case "quit", "q", "back" -> seat.remove(this);
      default -> seat.notice("Type step, previous, seek PERCENT, play or quit.");
    }
  }

  /** Unlike a jump, this lets every announcement on the way be printed. */
  private void playToEnd() {
    move(
        () -> {
          while (!cursor.isAtEnd()) {
            cursor.stepForward();
          }
        });
  }

  @Override
  public void on(Input input) {
    if (input instanceof Input.Pointer pointer && pointer.action() != null) {
      Action clicked = Action.of(pointer.action());
      boolean pressed = pointer.gesture() == Input.Gesture.PRESS;
      if (clicked.is(KEY) && pressed) {
        press(clicked.text());
      } else if (clicked.is(SEEK) && (pressed || pointer.gesture() == Input.Gesture.DRAG)) {
        seekShare(clicked.number() / (double) SEEK_BAR_STEPS);
        shownAt = seat.clock().now();
      }
    } else if (input == Input.Notice.CLOSED && !seat.display().isLive()) {
      playToEnd();
    }
  }

  @Override
  public long nextWake() {
    return paused || hasEnded() ? Clock.NEVER : (long) Math.ceil(shownAt + delay());
  }

  private double delay() {
    return cursor.delay() / Double.parseDouble(SPEEDS.get(speed));
  }

  @Override
  public void wake() {
    long now = seat.clock().now();
    move(
        () -> {
          for (int i = 0; i < MOST_STEPS_A_FRAME && !cursor.isAtEnd() && nextWake() <= now; i++) {
            shownAt = Math.max(shownAt + delay(), now - 100.0);
            cursor.stepForward();
          }
        });
  }

  private void stepForward() {
    move(cursor::stepForward);
  }

  private void seekShare(double share) {
    seek(share >= 1 ? Long.MAX_VALUE : (long) (share * cursor.length()));
  }

  private void seek(long target) {
    if (target < cursor.position() || target <= 0) {
      goBack(() -> cursor.seek(Math.max(0, target)));
    } else {
      move(() -> cursor.seek(target));
    }
  }

  private void goBack(Runnable movement) {
    verdict = "";
    move(movement);
  }

  /** Moves the cursor unless it can go no further, checks the end, and draws. */
  private void move(Runnable movement) {
    if (hasEnded()) {
      return;
    }
    try {
      movement.run();
      if (cursor.isAtEnd()) {
        cursor.verify();
        verdict = "The end of the recording.";
        cursor.run().tell(verdict);
      }
    } catch (BadInput | ExpectationFailed e) {
      verdict = String.valueOf(e.getMessage());
      if (decidesStatus) {
        seat.endWith(e);
      }
    }
    view = cursor.run().view();
    seat.news(
        cursor.run().news().takeAnnouncements(), cursor.run().news().takeEffects(view.scene()));
    seat.play(cursor.run().news().takeSounds());
  }

  @Override
  public Optional<Sound> loop() {
    return paused || hasEnded() ? Optional.empty() : cursor.run().news().loop();
  }

  @Override
  public void close() {
    cursor.close();
  }

  @Override
  public void abandon() {
    close();
  }
}
