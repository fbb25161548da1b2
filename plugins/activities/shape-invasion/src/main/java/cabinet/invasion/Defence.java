package cabinet.invasion;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules: two rows of shapes, a selection, and the stars. Places count from 1, at the left. */
final class Defence {
  static final int PLACES = 5;
  static final int STARS_TO_WIN = 5;

  /**
   * A wave's time for each number of stars. A player who looks for a second and clicks every 0.7 s
   * needs 6.6 s for four swaps, so from three stars on the hardest waves get through.
   */
  private static final List<Integer> WAVE_MILLIS = List.of(10_000, 8600, 7300, 6300, 5400, 4700);

  private final Dice dice;
  private final List<Figure> bottom;
  private List<Figure> falling;
  private @Nullable Integer selected;
  private int stars;
  private int wave = 1;
  private int missed;
  private Outcome outcome = Outcome.PLAYING;

  Defence(Dice dice) {
    this.dice = dice;
    this.bottom = dice.shuffled(Figure.ALL);
    this.falling = anotherOrder(dice, bottom);
  }

  List<Figure> bottom() {
    return List.copyOf(bottom);
  }

  List<Figure> falling() {
    return falling;
  }

  @Nullable Integer selected() {
    return selected;
  }

  int stars() {
    return stars;
  }

  int wave() {
    return wave;
  }

  int missed() {
    return missed;
  }

  Outcome outcome() {
    return outcome;
  }

  int waveMillis() {
    return WAVE_MILLIS.get(stars);
  }

  /** Selects a place, swaps it with the selected one, or lets it go. Returns if that won a star. */
  boolean select(int place) {
    if (selected == null) {
      selected = place;
      return false;
    }
    Collections.swap(bottom, selected - 1, place - 1);
    selected = null;
    if (!bottom.equals(falling)) {
      return false;
    }
    stars++;
    endWave(stars == STARS_TO_WIN ? Outcome.WON : Outcome.PLAYING);
    return true;
  }

  /** Takes the landing of the falling shapes. */
  void land() {
    Outcome after = stars == 0 ? Outcome.LOST : Outcome.PLAYING;
    missed++;
    stars = Math.max(0, stars - 1);
    endWave(after);
  }

  private void endWave(Outcome after) {
    outcome = after;
    selected = null;
    if (outcome == Outcome.PLAYING) {
      wave++;
      falling = anotherOrder(dice, bottom);
    }
  }

  private static List<Figure> anotherOrder(Dice dice, List<Figure> taken) {
    List<Figure> order;
    do {
      order = dice.shuffled(Figure.ALL);
    } while (order.equals(taken));
    return List.copyOf(order);
  }
}
