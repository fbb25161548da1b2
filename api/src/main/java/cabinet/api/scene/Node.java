package cabinet.api.scene;

/** A thing on the stage. The set of kinds is closed: anything richer is composed from these. */
public sealed interface Node permits Shape, Tile, Text, Bitmap, Target {
  /** Returns the box that it stands in. */
  Box box();

  /**
   * Returns it moved to the right and down.
   *
   * @since 1.1
   */
  Node moved(double right, double down);
}
