package cabinet.pixelart.files;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns a PNG picture into a pattern, one square a pixel. */
public final class PngImport {
  private static final String METADATA = "javax_imageio_png_1.0";

  private PngImport() {}

  /**
   * Reads a picture, and gives its colours codes in order of first use.
   *
   * @throws BadInput if it is damaged or past a limit
   */
  public static Picture read(String file, byte[] bytes) {
    BufferedImage image = decode(file, bytes);
    Palette.Builder palette = new Palette.Builder();
    Map<Integer, Character> squares = new HashMap<>();
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < image.getHeight(); y++) {
      StringBuilder row = new StringBuilder();
      for (int argb : pixels(image, y)) {
        int solid = argb < 0 ? argb | 0xFF000000 : 0;
        if (squares.size() == Palette.LIMIT && !squares.containsKey(solid)) {
          throw new BadInput(file + " has too many colours: a palette is limited to 4,096");
        }
        row.append(squares.computeIfAbsent(solid, key -> palette.append(Ink.ofArgb(key))));
      }
      rows.add(row.toString());
    }
    return new Picture(new Grid(rows), palette.build());
  }

  private static BufferedImage decode(String file, byte[] bytes) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    // ImageIO's own choice of stream would spool to a temporary file.
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      if (reader.getWidth(0) > Grid.LIMIT || reader.getHeight(0) > Grid.LIMIT) {
        String size = reader.getWidth(0) + " x " + reader.getHeight(0);
        throw new BadInput(file + " is " + size + " pixels, and " + Grid.TOO_BIG);
      }
      BufferedImage image = reader.read(0);
      clearKeyedGrey(image, (IIOMetadataNode) reader.getImageMetadata(0).getAsTree(METADATA));
      return image;
    } catch (IOException e) {
      throw new BadInput(file + " is damaged, or is not a PNG picture");
    } finally {
      reader.dispose();
    }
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
  private static int[] pixels(BufferedImage image, int y) {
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
