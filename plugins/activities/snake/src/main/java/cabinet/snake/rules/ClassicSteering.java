package cabinet.snake.rules;

import cabinet.api.Direction;

/** The course's rules: a key moves the snake at once, in place of the next tick. */
public final class ClassicSteering implements Steering {
  private final Field field;
  private boolean movedSinceTick;

  /** Steers the snake of a field. */
  public ClassicSteering(Field field) {
    this.field = field;
  }

  @Override
  public void turn(Direction direction) {
    field.step(direction, /* tailIsFree= */ false);
    movedSinceTick = true;
  }

  @Override
  public void tick() {
    if (!movedSinceTick) {
      field.step(field.heading(), /* tailIsFree= */ false);
    }
    movedSinceTick = false;
  }

  @Override
  public int tickMillis() {
    return FIRST_TICK_MILLIS;
  }
}
