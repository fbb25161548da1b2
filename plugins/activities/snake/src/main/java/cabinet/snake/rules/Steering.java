package cabinet.snake.rules;

import cabinet.api.Direction;

/** How keys and ticks move the snake, which is all that the classic and modern rules differ in. */
public interface Steering {
  /** The milliseconds between ticks as a game begins. */
  int FIRST_TICK_MILLIS = 150;

  /** Takes an arrow key. */
  void turn(Direction direction);

  /** Takes a tick. */
  void tick();

  /** Returns the milliseconds between ticks now. */
  int tickMillis();
}
