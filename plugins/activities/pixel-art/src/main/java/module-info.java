import org.jspecify.annotations.NullMarked;

/** Draws a pattern in the colours of a palette, and edits both. */
@NullMarked
module cabinet.pixelart {
  requires cabinet.api;
  requires java.desktop; // for ImageIO, which reads PNG pictures
  requires java.xml; // for the tree in which ImageIO gives their metadata
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.pixelart.PixelArt;
}
