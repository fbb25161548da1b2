package cabinet.pixelart.files;

import cabinet.api.BadInput;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The pixels of a PNG file. This is the editor's only use of {@code java.desktop}. */
final class PngPixels {
  private static final String METADATA = "javax_imageio_png_1.0";
  private static final int MOST_PIXELS = 25_000_000;
  private static final int LONGEST_SIDE = 1 << 18;

  /** Where the header, which comes first in every PNG, gives the bits of a sample. */
  private static final int BIT_DEPTH_AT = 24;

  private final BufferedImage image;

  private PngPixels(BufferedImage image) {
    this.image = image;
  }

  /**
   * Decodes a file.
   *
   * @throws BadInput if it is damaged, or too large to hold in memory
   */
  static PngPixels decode(String file, byte[] bytes) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    // ImageIO's own choice of stream would spool to a temporary file.
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      checkSize(file, reader.getWidth(0), reader.getHeight(0), bytes[BIT_DEPTH_AT] == 16);
      BufferedImage image = reader.read(0);
      clearKeyedGrey(image, (IIOMetadataNode) reader.getImageMetadata(0).getAsTree(METADATA));
      return new PngPixels(image);
    } catch (IOException e) {
      throw new BadInput(file + " is damaged, or is not a PNG picture");
    } finally {
      reader.dispose();
    }
  }

  private static void checkSize(String file, int width, int height, boolean deep) {
    String size = file + " is " + width + " x " + height + " pixels, and ";
    if ((long) width * height > (deep ? MOST_PIXELS / 2 : MOST_PIXELS)) {
      throw new BadInput(
          size
              + (deep
                  ? "a 16-bit PNG is limited to 12.5 million"
                  : "a PNG is limited to 25 million")
              + ", or to 1,024 x 1,024 if it was not enlarged");
    } else if (Math.max(width, height) > LONGEST_SIDE) {
      throw new BadInput(size + "a side is limited to 262,144, or to 1,024 if it was not enlarged");
    }
  }

  int width() {
    return image.getWidth();
  }

  int height() {
    return image.getHeight();
  }

  /** Returns a row as ARGB, in which a pixel is opaque, or 0 if it was less than half so. */
  int[] row(int y) {
    int[] row = argb(y);
    for (int x = 0; x < row.length; x++) {
      row[x] = row[x] < 0 ? row[x] | 0xFF000000 : 0;
    }
    return row;
  }

  /** ImageIO misses the see-through grey of a picture with under 8 bits, which optimisers write. */
  private static void clearKeyedGrey(BufferedImage image, IIOMetadataNode metadata) {
    var key = (IIOMetadataNode) metadata.getElementsByTagName("tRNS_Grayscale").item(0);
    var header = (IIOMetadataNode) metadata.getElementsByTagName("IHDR").item(0);
    int depth = Integer.parseInt(header.getAttribute("bitDepth"));
    WritableRaster raster = image.getRaster();
    if (key == null || depth >= 8 || raster.getNumBands() != 2) {
      return;
    }
    int grey = Integer.parseInt(key.getAttribute("gray")) * 255 / ((1 << depth) - 1);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        raster.setSample(x, y, 1, raster.getSample(x, y, 0) == grey ? 0 : 255);
      }
    }
  }

  /** Returns a row as ARGB. It reads the samples, since {@code getRGB} would lighten greys. */
  private int[] argb(int y) {
    int width = image.getWidth();
    if (image.getColorModel() instanceof IndexColorModel) {
      return image.getRGB(0, y, width, 1, null, 0, width);
    }
    int bands = image.getRaster().getNumBands();
    int most = (1 << image.getSampleModel().getSampleSize(0)) - 1;
    int[] samples = image.getRaster().getPixels(0, y, width, 1, (int[]) null);
    int[] pixels = new int[width];
    for (int x = 0; x < width; x++) {
      int argb = bands % 2 == 1 || 2 * samples[(x + 1) * bands - 1] > most ? 255 : 0;
      for (int channel = 0; channel < 3; channel++) {
        int sample = samples[x * bands + (bands < 3 ? 0 : channel)];
        argb = argb << 8 | (sample * 255 + most / 2) / most;
      }
      pixels[x] = argb;
    }
    return pixels;
  }
}
