package cabinet.api.media;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture of pixels. {@link cabinet.api.Setup#image} loads one, and a {@link
 * cabinet.api.scene.Sprite} shows it.
 *
 * <pre>{@code
 * canvas.add(Sprite.of(context.image("moon.png")).at(box));
 * }</pre>
 *
 * @since 1.1
 */
public final class Image {
  /** The most pixels that an image may have: those of a square of 2,048. */
  public static final int MOST_PIXELS = 2048 * 2048;

  private final int width;
  private final int height;
  private final int[] pixels;
  private final int hash;

  private Image(int width, int height, int[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
    hash = Arrays.hashCode(pixels) * 31 + width;
  }

  /** Returns an image of colours of the form {@code 0xAARRGGBB}, row by row from the top left. */
  public static Image of(int width, int height, int[] argb) {
    long size = (long) width * height;
    if (width < 1 || height < 1 || size > MOST_PIXELS || size != argb.length) {
      throw new IllegalArgumentException(
          "an image cannot be " + width + " by " + height + " with " + argb.length + " pixels");
    }
    return new Image(width, height, argb.clone());
  }

  /** Returns its width in pixels. */
  public int width() {
    return width;
  }

  /** Returns its height in pixels. */
  public int height() {
    return height;
  }

  /** Returns a pixel as {@code 0xAARRGGBB}, which is 0 outside the image. */
  public int argb(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x];
  }

  /** Returns a rectangle of it, given in pixels. */
  public Image part(int x, int y, int width, int height) {
    if (x < 0
        || y < 0
        || width < 1
        || height < 1
        || width > this.width - x
        || height > this.height - y) {
      throw new IllegalArgumentException(
          "the part " + width + " by " + height + " at " + x + "," + y + " is not inside " + this);
    }
    int[] part = new int[width * height];
    for (int row = 0; row < height; row++) {
      System.arraycopy(pixels, (y + row) * this.width + x, part, row * width, width);
    }
    return new Image(width, height, part);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Image image
            && hash == image.hash
            && width == image.width
            && Arrays.equals(pixels, image.pixels));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return "an image of " + width + " by " + height;
  }
}
