package cabinet.web.jdk.java.awt.image;

import org.jspecify.annotations.Nullable;

/** A picture's samples. */
public final class TWritableRaster {
  final int bits;

  private final int width;
  private final int height;
  private final int bands;
  private final char[] samples;

  public TWritableRaster(int width, int height, int bands, int bits) {
    this.width = width;
    this.height = height;
    this.bands = bands;
    this.bits = bits;
    samples = new char[Math.multiplyExact(Math.multiplyExact(width, height), bands)];
  }

  public int getWidth() {
    return width;
  }

  public int getHeight() {
    return height;
  }

  public int getNumBands() {
    return bands;
  }

  public int getSample(int x, int y, int band) {
    return samples[index(x, y) + band];
  }

  public void setSample(int x, int y, int band, int value) {
    samples[index(x, y) + band] = (char) value;
  }

  public int[] getPixels(int left, int top, int columns, int rows, int @Nullable [] into) {
    int length = columns * bands;
    int[] pixels = into == null ? new int[length * rows] : into;
    for (int row = 0; row < rows; row++) {
      int start = index(left, top + row);
      for (int i = 0; i < length; i++) {
        pixels[row * length + i] = samples[start + i];
      }
    }
    return pixels;
  }

  private int index(int x, int y) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
      throw new ArrayIndexOutOfBoundsException("(" + x + ", " + y + ") is outside the picture");
    }
    return (y * width + x) * bands;
  }
}
