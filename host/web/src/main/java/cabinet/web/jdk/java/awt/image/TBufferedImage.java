package cabinet.web.jdk.java.awt.image;

import org.jspecify.annotations.Nullable;

/** A decoded picture, for reading. Its bands are grey or red, green and blue; then any alpha. */
public final class TBufferedImage {
  private final TWritableRaster raster;
  private final TColorModel colours;

  public TBufferedImage(TWritableRaster raster, TColorModel colours) {
    this.raster = raster;
    this.colours = colours;
  }

  public int getWidth() {
    return raster.getWidth();
  }

  public int getHeight() {
    return raster.getHeight();
  }

  public TWritableRaster getRaster() {
    return raster;
  }

  public TColorModel getColorModel() {
    return colours;
  }

  public TSampleModel getSampleModel() {
    return new TSampleModel(raster.bits);
  }

  public int getRGB(int x, int y) {
    return colours.argb(raster, x, y);
  }

  public int[] getRGB(
      int left, int top, int width, int height, int @Nullable [] into, int offset, int stride) {
    int[] pixels = into == null ? new int[offset + height * stride] : into;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels[offset + y * stride + x] = getRGB(left + x, top + y);
      }
    }
    return pixels;
  }
}
