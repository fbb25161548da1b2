package cabinet.web.jdk.javax.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.web.jdk.java.awt.image.TBufferedImage;
import cabinet.web.jdk.java.awt.image.TColorModel;
import cabinet.web.jdk.java.awt.image.TIndexColorModel;
import cabinet.web.jdk.java.awt.image.TWritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/**
 * Decodes every form of PNG. A browser's own decoder would not do: it is asynchronous, and its
 * canvas changes the colours of pixels that are partly transparent.
 */
final class PngDecoder {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final int PALETTE = 3;

  /** The samples in a pixel of each colour type. */
  private static final int[] SAMPLES = {1, 0, 3, 1, 2, 0, 4};

  /** Each pass is its first column and row, and then its steps across and down. */
  private static final int[][] ONE_PASS = {{0, 0, 1, 1}};

  private static final int[][] INTERLACED = {
    {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
  };

  final int width;
  final int height;
  final int depth;

  private final byte[] file;
  private final int type;
  private byte[] palette = {};
  private byte[] transparency = {};

  /** Reads only the header, so that a caller can refuse a picture that is too large. */
  PngDecoder(byte[] file) throws IOException {
    this.file = file;
    require(file.length >= 33 && number(0) == (int) (SIGNATURE >>> 32));
    require(number(4) == (int) SIGNATURE && number(8) == 13 && name(12).equals("IHDR"));
    width = number(16);
    height = number(20);
    depth = file[24];
    type = file[25];
    require(width > 0 && height > 0 && type >= 0 && type < SAMPLES.length && SAMPLES[type] > 0);
    require(Integer.bitCount(depth) == 1 && depth <= (type == PALETTE ? 8 : 16));
    require((depth >= 8 || SAMPLES[type] == 1) && file[26] == 0 && file[27] == 0);
    require(file[28] == 0 || file[28] == 1);
  }

  TBufferedImage image() throws IOException {
    InputStream rows = new InflaterInputStream(new ByteArrayInputStream(readChunks()));
    int samples = SAMPLES[type];
    boolean keyed = (type == 0 || type == 2) && transparency.length == 2 * samples;
    int bits = type == PALETTE ? depth : Math.max(8, depth);
    TWritableRaster raster = new TWritableRaster(width, height, samples + (keyed ? 1 : 0), bits);
    for (int[] pass : file[28] == 0 ? ONE_PASS : INTERLACED) {
      int columns = (width - pass[0] + pass[2] - 1) / pass[2];
      byte[] above = new byte[(columns * samples * depth + 7) / 8];
      for (int y = pass[1]; y < height && columns > 0; y += pass[3]) {
        byte[] row = readRow(rows, above);
        for (int column = 0; column < columns; column++) {
          store(row, column, raster, pass[0] + column * pass[2], y);
        }
        above = row;
      }
    }
    return new TBufferedImage(
        raster,
        type == PALETTE
            ? new TIndexColorModel(colours())
            : new TColorModel(samples < 3 ? 1 : 3, bits));
  }

  /** Notes the palette and the transparency, and returns the compressed rows. */
  private byte[] readChunks() throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (int at = 8; at + 8 <= file.length && !name(at + 4).equals("IEND"); ) {
      int start = at + 8;
      int length = number(at);
      require(length >= 0 && length <= file.length - start);
      switch (name(at + 4)) {
        case "IDAT" -> data.write(file, start, length);
        case "PLTE" -> palette = Arrays.copyOfRange(file, start, start + length);
        case "tRNS" -> transparency = Arrays.copyOfRange(file, start, start + length);
        default -> {}
      }
      at = start + length + 4;
    }
    require(type != PALETTE || palette.length >= 3);
    return data.toByteArray();
  }

  private byte[] readRow(InputStream in, byte[] above) throws IOException {
    int filter = in.read();
    byte[] row = in.readNBytes(above.length);
    require(filter >= 0 && filter <= 4 && row.length == above.length);
    int step = Math.max(1, SAMPLES[type] * depth / 8);
    for (int i = 0; i < row.length && filter > 0; i++) {
      int left = i < step ? 0 : row[i - step] & 0xFF;
      int up = above[i] & 0xFF;
      int predicted =
          switch (filter) {
            case 1 -> left;
            case 2 -> up;
            case 3 -> (left + up) / 2;
            default -> paeth(left, up, i < step ? 0 : above[i - step] & 0xFF);
          };
      row[i] = (byte) (row[i] + predicted);
    }
    return row;
  }

  private static int paeth(int left, int up, int corner) {
    int fromLeft = Math.abs(up - corner);
    int fromUp = Math.abs(left - corner);
    int fromCorner = Math.abs(left + up - 2 * corner);
    return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
  }

  /** Stores a pixel. A grey of under 8 bits is widened to 8, and a colour key becomes an alpha. */
  private void store(byte[] row, int column, TWritableRaster raster, int x, int y) {
    int samples = SAMPLES[type];
    boolean keyed = raster.getNumBands() > samples;
    boolean isKey = keyed;
    for (int band = 0; band < samples; band++) {
      int value = sample(row, column * samples + band, depth);
      isKey = isKey && value == sample(transparency, band, 16);
      boolean widens = type != PALETTE && depth < 8;
      raster.setSample(x, y, band, widens ? value * 255 / ((1 << depth) - 1) : value);
    }
    if (keyed) {
      raster.setSample(x, y, samples, isKey ? 0 : (1 << Math.max(8, depth)) - 1);
    }
  }

  private static int sample(byte[] bytes, int index, int bits) {
    if (bits == 16) {
      return (bytes[2 * index] & 0xFF) << 8 | (bytes[2 * index + 1] & 0xFF);
    }
    return (bytes[index * bits / 8] >> (8 - bits - index * bits % 8)) & ((1 << bits) - 1);
  }

  /** A place past the end of the palette is opaque black. */
  private int[] colours() {
    int[] colours = new int[1 << depth];
    for (int i = 0; i < colours.length; i++) {
      colours[i] = i < transparency.length ? transparency[i] : 0xFF;
      for (int at = 3 * i; at < 3 * i + 3; at++) {
        colours[i] = colours[i] << 8 | (at < palette.length ? palette[at] & 0xFF : 0);
      }
    }
    return colours;
  }

  private int number(int at) {
    return file[at] << 24
        | (file[at + 1] & 0xFF) << 16
        | (file[at + 2] & 0xFF) << 8
        | (file[at + 3] & 0xFF);
  }

  private String name(int at) {
    return new String(file, at, 4, ISO_8859_1);
  }

  private static void require(boolean holds) throws IOException {
    if (!holds) {
      throw new IOException("not a whole PNG file");
    }
  }
}
