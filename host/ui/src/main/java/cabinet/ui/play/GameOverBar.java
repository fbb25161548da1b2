package cabinet.ui.play;

import cabinet.api.Outcome;
import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.scene.Button;
import cabinet.engine.input.HostCommand;
import cabinet.engine.run.Clock;
import cabinet.engine.run.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The buttons that the host adds when a run has ended. */
public final class GameOverBar {
  /** A key that was meant for the game must not start the next one. */
  private static final int IGNORE_ENTER_MILLIS = 300;

  /** The pause after which a key that the game had is the host's again. */
  private static final int QUIET_MILLIS = 800;

  /** A key that comes again sooner than this is being held down. */
  private static final int HELD_MILLIS = 100;

  private final Clock clock;
  private final long since;
  private final List<HostCommand> commands = new ArrayList<>();
  private final List<Button> buttons = new ArrayList<>();
  private int chosen;
  private long playedAt;
  private long pressedAt;

  public GameOverBar(Clock clock, boolean hasNextLevel, boolean hasLevels) {
    this.clock = clock;
    since = clock.now();
    playedAt = since;
    pressedAt = since;
    if (hasNextLevel) {
      add("Next level", HostCommand.NEXT_LEVEL);
    }
    add("Play again", HostCommand.RESTART);
    add(hasLevels ? "Levels" : "Quit", hasLevels ? HostCommand.LEVELS : HostCommand.QUIT);
  }

  private void add(String label, HostCommand command) {
    commands.add(command);
    buttons.add(Button.of(label, command.token()));
  }

  /**
   * Takes a key that the game had a use for, and returns whether to ignore it: it would give a
   * command, and the player has not yet stopped playing, as when typing on past the end.
   */
  public boolean wasMeantForGame(String key) {
    long now = clock.now();
    boolean playing = now - playedAt < QUIET_MILLIS;
    boolean commands = key.equals("enter") || HostCommand.ofKey(key, false) != null;
    // Pressing R again and again, to get on with it, must not put the restart off for ever.
    if (playing && (!commands || now - pressedAt < HELD_MILLIS)) {
      playedAt = now;
    }
    pressedAt = now;
    return playing && commands;
  }

  /** Returns the command that a key gives, if any. */
  public Optional<HostCommand> key(String key) {
    if (key.equals("left") || key.equals("right") || key.equals("tab")) {
      chosen = Math.floorMod(chosen + (key.equals("left") ? -1 : 1), buttons.size());
    }
    boolean meant = key.equals("enter") && clock.now() - since >= IGNORE_ENTER_MILLIS;
    return meant ? Optional.of(commands.get(chosen)) : Optional.empty();
  }

  /** Adds the buttons to a frame, and a verdict if the game gives none of its own. */
  public Frame.Builder addTo(Frame.Builder frame, View view, @Nullable String hovered) {
    if (view.scene().banner().isEmpty() && view.message().isEmpty()) {
      frame.message(verdict(view.status().outcome()));
    }
    frame.bannerButtons(buttons).focus(new Highlight(null, buttons.get(chosen).action()));
    return frame.hover(new Highlight(null, hovered));
  }

  private static String verdict(Outcome outcome) {
    return switch (outcome) {
      case WON -> "You win!";
      case LOST -> "Game over.";
      case DRAW -> "A draw.";
      default -> "Finished.";
    };
  }
}
