package cabinet.engine.wire;

/**
 * The kinds of value that a message may keep apart from the rest. When a snake creeps or rows fall,
 * every tile changes, and yet each column is much what it was, only shifted.
 */
public enum Column {
  /** The left edges of boxes. */
  X,
  /** The top edges of boxes. */
  Y,
  /** The names of tiles. */
  NAME,
  /** The sprites, images and bitmap rows that are sent once, and referred to from then on. */
  SHARED
}
