package cabinet.awt.paint;

/**
 * An image that is rotated in its own frame, and then enlarged as that frame is over a rectangle.
 * Its squares stay crisp.
 *
 * @param texture its pixels
 * @param place the pixels that it would cover if it were upright, which are no fewer
 * @param degrees its angle, clockwise
 * @param aspect the width of its frame, as a multiple of the height
 */
public record TextureMark(Texture texture, Rectangle place, double degrees, double aspect)
    implements Mark {
  @Override
  public Rectangle bounds() {
    if (degrees == 0) {
      return place;
    }
    double cos = Math.abs(Math.cos(Math.toRadians(degrees)));
    double sin = Math.abs(Math.sin(Math.toRadians(degrees)));
    return place.grown(
        (int) Math.ceil(place.width * (cos + sin / aspect - 1) / 2) + 1,
        (int) Math.ceil(place.height * (cos + sin * aspect - 1) / 2) + 1);
  }

  @Override
  public void paint(Surface surface) {
    surface.texture(this);
  }
}
