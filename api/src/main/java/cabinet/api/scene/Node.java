package cabinet.api.scene;

/** A thing on the stage. The set of kinds is closed: anything richer is composed from these. */
public sealed interface Node permits Shape, Tile, Text, Bitmap, Target {
  /** Returns the box that it stands in. */
  Box box();
}
