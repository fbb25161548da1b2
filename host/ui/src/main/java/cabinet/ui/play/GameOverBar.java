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
final class GameOverBar {
  /** A key that was meant for the game must not start the next one. */
  private static final int IGNORE_ENTER_MILLIS = 300;

  private final Clock clock;
  private final long since;
  private final List<HostCommand> commands = new ArrayList<>();
  private final List<Button> buttons = new ArrayList<>();
  private int chosen;

  GameOverBar(Clock clock, boolean hasNextLevel, boolean hasLevels) {
    this.clock = clock;
    since = clock.now();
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

  /** Returns the command that a key gives, if any. */
  Optional<HostCommand> key(String key) {
    if (key.equals("left") || key.equals("right") || key.equals("tab")) {
      chosen = Math.floorMod(chosen + (key.equals("left") ? -1 : 1), buttons.size());
    }
    boolean meant = key.equals("enter") && clock.now() - since >= IGNORE_ENTER_MILLIS;
    return meant ? Optional.of(commands.get(chosen)) : Optional.empty();
  }

  /** Adds the buttons to a frame, and a verdict if the game gives none of its own. */
  Frame.Builder addTo(Frame.Builder frame, View view, @Nullable String hovered) {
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
