import org.jspecify.annotations.NullMarked;

/** Tetris, by the course's rules or the modern ones. */
@NullMarked
module cabinet.tetris {
  requires cabinet.api;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.tetris.Tetris;
}
