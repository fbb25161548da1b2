package cabinet.host.play;

import cabinet.api.Outcome;
import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Point;
import cabinet.engine.run.Run;
import cabinet.host.live.Arcade;
import cabinet.host.storage.Best;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the host adds when a run has ended: the ways on, and the celebration of a record. */
final class Aftermath {
  /** A key that was meant for the game must not start the next one. */
  private static final int DEAF_MILLIS = 300;

  private final List<Button> buttons = new ArrayList<>();
  private final long since = Arcade.now();
  private int chosen;

  Aftermath(boolean hasNextLevel, boolean hasLevels) {
    if (hasNextLevel) {
      buttons.add(Button.of("Next level", ":next"));
    }
    buttons.add(Button.of("Play again", ":restart"));
    buttons.add(hasLevels ? Button.of("Levels", ":levels") : Button.of("Quit", ":quit"));
  }

  /** Announces new records, and returns the bursts to go with them. */
  static List<Effect> celebrate(Run run, List<Best> records) {
    List<String> words =
        records.stream().filter(best -> best.value().signum() != 0).map(Best::words).toList();
    if (words.isEmpty()) {
      return List.of();
    }
    run.tell("New best! " + String.join(", ", words));
    Box stage = run.scene().stage().box();
    double size = Math.min(stage.width(), stage.height()) / 5;
    List<Effect> bursts = new ArrayList<>();
    for (Colour colour : List.of(Colour.PINK, Colour.YELLOW, Colour.CYAN)) {
      Point centre = new Point(stage.width() * (bursts.size() + 1) / 4, stage.height() / 5);
      bursts.add(Effect.pop(Box.around(centre, size, size), colour));
    }
    return bursts;
  }

  /** Returns the command that a key gives, if any. */
  Optional<String> key(String key) {
    if (key.equals("left") || key.equals("right") || key.equals("tab")) {
      chosen = Math.floorMod(chosen + (key.equals("left") ? -1 : 1), buttons.size());
    }
    boolean heard = key.equals("enter") && Arcade.now() - since >= DEAF_MILLIS;
    return heard ? Optional.of(buttons.get(chosen).action()) : Optional.empty();
  }

  /** Returns a word for the end of a game that has none of its own. */
  static String verdict(Outcome outcome) {
    return switch (outcome) {
      case WON -> "You win!";
      case LOST -> "Game over.";
      case DRAW -> "A draw.";
      default -> "Finished.";
    };
  }

  void show(Frame.Builder frame, @Nullable String hovered) {
    frame.bannerButtons(buttons).focus(new Highlight(null, buttons.get(chosen).action()));
    frame.hover(new Highlight(null, hovered));
  }
}
