package cabinet.web.jdk.java.awt.image;

/** The colours of a picture whose samples are places in a palette. */
public final class TIndexColorModel extends TColorModel {
  private final int[] palette;

  public TIndexColorModel(int[] palette) {
    super(3, 8);
    this.palette = palette;
  }

  @Override
  int argb(TWritableRaster raster, int x, int y) {
    return palette[raster.getSample(x, y, 0)];
  }
}
