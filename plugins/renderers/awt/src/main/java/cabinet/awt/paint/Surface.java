package cabinet.awt.paint;

/**
 * What a back end can draw: Java 2D in a window, or a canvas in a web page. Colours have the form
 * {@code 0xAARRGGBB}, and everything is antialiased.
 */
public interface Surface {
  /** Confines drawing to an area within the surface, in place of the last. */
  void clip(Rectangle area);

  /** Sets the colour of paths and text. */
  void colour(int argb);

  /** Shades paths from one colour at a rectangle's top to another at its bottom. */
  void gradient(Rectangle box, int top, int bottom);

  void fill(Path path);

  /** Draws a line along a path, with round ends and joints. */
  void stroke(Path path, double width);

  /** Writes text in the {@link SystemFont}. */
  void systemText(String text, boolean bold, double size, double x, int baseline);

  void rect(RectMark mark);

  void bitmapRow(BitmapRowMark mark);

  void texture(TextureMark mark);

  /** Returns a new, transparent surface, to be painted once and then {@linkplain #copy copied}. */
  Surface layer(int width, int height);

  /** Blends one of its back end's layers over this surface, with its corner at a pixel. */
  void copy(Surface layer, int x, int y);

  /** Returns the lines of text that have been painted on it. */
  TextCache labels();
}
