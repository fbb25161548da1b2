package cabinet.pixelart.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Picture;
import cabinet.pixelart.picture.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a picture as a PNG: its sheet, or a sprite. It goes a row at a time: ImageIO wants the
 * whole sheet at once, which at the limit is 75 MB.
 */
public final class PngExport {
  private static final long MOST_PIXELS = 25_000_000;
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
  private static final byte[] EIGHT_BIT_RGBA = {8, 6, 0, 0, 0};
  private static final int PLAIN_ROW = 0;
  private static final int AS_ROW_ABOVE = 2;

  private PngExport() {}

  /**
   * Returns the file.
   *
   * @throws BadInput if the sheet is past the limit
   */
  public static byte[] write(Picture picture, Sheet sheet) {
    int width = sheet.width(picture.grid());
    int height = sheet.height(picture.grid());
    if ((long) width * height > MOST_PIXELS) {
      throw new BadInput(
          "the sheet would be "
              + width
              + " x "
              + height
              + " pixels, and an export is limited to 25 million: use a smaller --size");
    }
    return file(width, height, EIGHT_BIT_RGB, pixels(picture, sheet));
  }

  /** Returns a file of one pixel a square, in which {@code none} and empty squares are clear. */
  public static byte[] sprite(Picture picture) {
    Grid grid = picture.grid();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      for (String row : grid.rows()) {
        ByteBuffer line = ByteBuffer.allocate(4 * row.length());
        for (int col = 0; col < row.length(); col++) {
          Ink ink = picture.ink(row.charAt(col));
          line.putInt(ink.isNone() ? 0 : ink.rgb() << 8 | 0xFF);
        }
        repeat(out, line.array(), 1);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file(grid.width(), grid.height(), EIGHT_BIT_RGBA, packed.toByteArray());
  }

  private static byte[] file(int width, int height, byte[] format, byte[] pixels) {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.writeBytes(ByteBuffer.allocate(8).putLong(SIGNATURE).array());
    chunk(png, "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put(format).array());
    chunk(png, "IDAT", pixels);
    chunk(png, "IEND", new byte[0]);
    return png.toByteArray();
  }

  private static byte[] pixels(Picture picture, Sheet sheet) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    byte[] line = new byte[3 * sheet.width(picture.grid())];
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      Arrays.fill(line, (byte) 0xFF);
      repeat(out, line, sheet.y());
      for (String row : picture.grid().rows()) {
        ByteBuffer squares = ByteBuffer.wrap(line).position(3 * sheet.x());
        for (int col = 0; col < row.length(); col++) {
          int rgb = picture.ink(row.charAt(col)).onSheet();
          for (int i = 0; i < sheet.size(); i++) {
            squares.put((byte) (rgb >> 16)).putShort((short) rgb);
          }
        }
        repeat(out, line, sheet.size());
      }
      Arrays.fill(line, (byte) 0xFF);
      repeat(out, line, sheet.y());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  private static void repeat(OutputStream out, byte[] line, int times) throws IOException {
    byte[] noChange = new byte[line.length];
    for (int i = 0; i < times; i++) {
      out.write(i == 0 ? PLAIN_ROW : AS_ROW_ABOVE);
      out.write(i == 0 ? line : noChange);
    }
  }

  private static void chunk(ByteArrayOutputStream png, String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
    chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
    CRC32 check = new CRC32();
    check.update(chunk.array(), 4, data.length + 4);
    png.writeBytes(chunk.putInt((int) check.getValue()).array());
  }
}
