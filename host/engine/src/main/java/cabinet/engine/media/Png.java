package cabinet.engine.media;

import cabinet.api.media.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes PNG files. It is a class of its own so that only a game with images loads ImageIO. */
final class Png {
  private Png() {}

  static Image decode(String name, byte[] content) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
      reader.setInput(in, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if ((long) width * height > Image.MOST_PIXELS) {
        throw new IllegalArgumentException(
            name
                + " is "
                + width
                + " by "
                + height
                + " pixels; the limit is those of 2048 by 2048");
      }
      return Image.of(width, height, pixels(reader.read(0)));
    } catch (IOException e) {
      throw new IllegalArgumentException(name + " is damaged, or is not a PNG file", e);
    } finally {
      reader.dispose();
    }
  }

  /** ImageIO takes grey levels for linear light, so {@code getRGB} would make them too bright. */
  private static int[] pixels(BufferedImage image) {
    int width = image.getWidth();
    int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    if (image.getColorModel().getNumColorComponents() == 1) {
      int brightest = (1 << image.getColorModel().getComponentSize(0)) - 1;
      for (int i = 0; i < argb.length; i++) {
        int grey = image.getRaster().getSample(i % width, i / width, 0) * 255 / brightest;
        argb[i] = (argb[i] & 0xFF000000) | grey * 0x010101;
      }
    }
    return argb;
  }
}
