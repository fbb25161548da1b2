package cabinet.snake.rules;

import cabinet.api.Direction;
import java.util.ArrayDeque;
import java.util.Deque;

/** The modern rules: keys queue turns, and only ticks move the snake, ever faster as it grows. */
public final class ModernSteering implements Steering {
  private static final int MOST_TURNS = 3;
  private static final int LEAST_TICK_MILLIS = 60;

  /** The score at which a tick is half way from its first length to its least. */
  private static final int HALF_WAY = 20;

  private final Field field;
  private final Deque<Direction> turns = new ArrayDeque<>();

  /** Steers the snake of a field. */
  public ModernSteering(Field field) {
    this.field = field;
  }

  @Override
  public void turn(Direction direction) {
    Direction before = turns.isEmpty() ? field.heading() : turns.getLast();
    if (turns.size() < MOST_TURNS && direction != before && direction != before.opposite()) {
      turns.addLast(direction);
    }
  }

  @Override
  public void tick() {
    field.step(turns.isEmpty() ? field.heading() : turns.removeFirst(), /* tailIsFree= */ true);
  }

  @Override
  public int tickMillis() {
    int slack = FIRST_TICK_MILLIS - LEAST_TICK_MILLIS;
    return LEAST_TICK_MILLIS + slack * HALF_WAY / (HALF_WAY + field.score());
  }
}
