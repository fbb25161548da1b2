package cabinet.dots;

import cabinet.api.Outcome;
import cabinet.api.media.Sound;
import cabinet.dots.rules.Player;

/** The sounds of a game. The second player's moves are lower, so that one can hear who moved. */
final class Sounds {
  static final Sound TIME_UP = Sound.tune("E4 C4:2", 110).volume(0.7);

  private Sounds() {}

  static Sound end(Outcome outcome) {
    return switch (outcome) {
      case LOST -> Sound.LOSE;
      case DRAW -> Sound.tune("G4 G4:3", 130).fading();
      default -> Sound.WIN;
    };
  }

  static Sound move(Player mover, boolean takesBox) {
    boolean first = mover == Player.ONE;
    return takesBox
        ? Sound.tune(first ? "G5 C6:3" : "D5 G5:3", 60).fading().volume(0.8)
        : Sound.tone(first ? 523 : 392, 60).fading().volume(0.6);
  }
}
