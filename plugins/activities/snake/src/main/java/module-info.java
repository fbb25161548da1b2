import org.jspecify.annotations.NullMarked;

/** Snake, by the course's rules or the modern ones. */
@NullMarked
module cabinet.snake {
  requires cabinet.api;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.snake.Snake;
}
