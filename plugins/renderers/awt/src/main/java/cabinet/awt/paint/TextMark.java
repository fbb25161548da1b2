package cabinet.awt.paint;

/**
 * One line of text.
 *
 * @param text what it says
 * @param face its face
 * @param size its size
 * @param x its left edge
 * @param baseline the line that it stands on
 * @param argb its colour
 */
public record TextMark(String text, Typeface face, double size, int x, int baseline, int argb)
    implements Mark {
  @Override
  public Rectangle bounds() {
    int spill = (int) (size / 3) + 2;
    int width = (int) (face.width(text) * size);
    return new Rectangle(
        x - spill, baseline - (int) size - spill, width + 2 * spill, (int) size + 2 * spill);
  }

  @Override
  public void paint(Surface surface) {
    surface.labels().paint(this, surface);
  }

  TextMark moved(int right, int down) {
    return new TextMark(text, face, size, x + right, baseline + down, argb);
  }

  void write(Surface surface) {
    surface.colour(argb);
    face.write(surface, text, size, x, baseline);
  }
}
