package cabinet.web.jdk.java.awt.image;

/** Turns samples into colours. A grey keeps its level, where Java's own model would lighten it. */
public class TColorModel {
  private final int components;
  private final int bits;

  public TColorModel(int components, int bits) {
    this.components = components;
    this.bits = bits;
  }

  public int getNumColorComponents() {
    return components;
  }

  public int getComponentSize(int component) {
    return bits;
  }

  int argb(TWritableRaster raster, int x, int y) {
    int argb = raster.getNumBands() > components ? level(raster.getSample(x, y, components)) : 255;
    for (int channel = 0; channel < 3; channel++) {
      argb = argb << 8 | level(raster.getSample(x, y, channel % components));
    }
    return argb;
  }

  private int level(int sample) {
    int most = (1 << bits) - 1;
    return (sample * 255 + most / 2) / most;
  }
}
