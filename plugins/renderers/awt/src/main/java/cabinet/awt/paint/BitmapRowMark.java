package cabinet.awt.paint;

/**
 * One row of a bitmap, scaled by nearest-neighbour sampling. Each row is a separate mark, so that
 * editing a large picture repaints only the rows that changed.
 *
 * @param codes a character for each square
 * @param inks their colours
 * @param place the pixels that the whole row covers
 */
public record BitmapRowMark(String codes, PaletteTable inks, Rectangle place) implements Mark {
  @Override
  public Rectangle bounds() {
    return place;
  }

  @Override
  public void paint(Surface surface) {
    surface.bitmapRow(this);
  }
}
