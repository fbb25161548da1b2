package cabinet.awt.paint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG files. ImageIO is several times slower, and an animation asks for hundreds. */
final class Png {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final short EIGHT_BIT_RGB = 0x0802;

  private Png() {}

  static byte[] encode(int[] pixels, int width, int height) {
    byte[] header =
        ByteBuffer.allocate(13).putInt(width).putInt(height).putShort(EIGHT_BIT_RGB).array();
    byte[] rows = deflate(pixels, width, height);
    ByteBuffer file = ByteBuffer.allocate(8 + 3 * 12 + header.length + rows.length);
    file.putLong(SIGNATURE);
    chunk(file, "IHDR", header);
    chunk(file, "IDAT", rows);
    chunk(file, "IEND", new byte[0]);
    return file.array();
  }

  private static byte[] deflate(int[] pixels, int width, int height) {
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(rows, deflater, 8192)) {
      // The first byte of a row names its filter, and stays 0 for none.
      byte[] row = new byte[1 + 3 * width];
      for (int y = 0; y < height; y++) {
        for (int from = y * width, to = 1; to < row.length; from++) {
          row[to++] = (byte) (pixels[from] >> 16);
          row[to++] = (byte) (pixels[from] >> 8);
          row[to++] = (byte) pixels[from];
        }
        out.write(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return rows.toByteArray();
  }

  private static void chunk(ByteBuffer file, String type, byte[] data) {
    byte[] name = type.getBytes(ISO_8859_1);
    CRC32 check = new CRC32();
    check.update(name);
    check.update(data);
    file.putInt(data.length).put(name).put(data);
    file.putInt((int) check.getValue());
  }
}
