package cabinet.pixelart.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Reads Adobe Swatch Exchange: a header with a count of blocks, then blocks of a kind and a length.
 * A colour's block has a name, a colour model and that model's values as floats.
 */
final class AseFile {
  static final String SIGNATURE = "ASEF";

  private static final int COLOUR = 1;
  private static final int GROUP_START = 0xC001;
  private static final int BLOCK_HEADER = 6;

  private AseFile() {}

  /**
   * Reads the colours of all groups, in order.
   *
   * @throws BadInput if the file is damaged or past a limit
   */
  static Palette read(String file, byte[] bytes) {
    List<Ink> inks = new ArrayList<>();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      in.getLong(); // The signature and the version.
      long missing = in.getInt() & 0xFFFFFFFFL;
      while (in.remaining() >= BLOCK_HEADER && inks.size() <= Palette.LIMIT) {
        int kind = in.getChar();
        ByteBuffer block = ByteBuffer.wrap(take(in, in.getInt()));
        if (kind == COLOUR) {
          inks.add(colour(file + ", colour " + (inks.size() + 1), block));
        }
        // Writers differ on whether the end of a group is written, and whether it is counted.
        missing -= kind == GROUP_START ? 2 : 1;
      }
      if (missing <= 0 || inks.size() > Palette.LIMIT) {
        return Palette.of(file, inks);
      }
    } catch (BufferUnderflowException e) {
      throw cutShort(file, inks.size());
    }
    throw cutShort(file, inks.size());
  }

  private static BadInput cutShort(String file, int colours) {
    return new BadInput(file + " is cut short or damaged at colour " + (colours + 1));
  }

  private static byte[] take(ByteBuffer in, int length) {
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    byte[] part = new byte[length];
    in.get(part);
    return part;
  }

  private static Ink colour(String place, ByteBuffer block) {
    take(block, 2 * block.getChar()); // Its name.
    String model = new String(take(block, 4), ISO_8859_1);
    return switch (model.strip().toUpperCase(Locale.ROOT)) {
      case "RGB" -> rgb(block.getFloat(), block.getFloat(), block.getFloat());
      case "CMYK" -> cmyk(block.getFloat(), block.getFloat(), block.getFloat(), block.getFloat());
      case "LAB" -> lab(100.0 * block.getFloat(), block.getFloat(), block.getFloat());
      case "GRAY" -> {
        double grey = block.getFloat();
        yield rgb(grey, grey, grey);
      }
      default -> throw new BadInput(place + ": its colour model is not RGB, CMYK, LAB or Gray");
    };
  }

  private static Ink cmyk(double cyan, double magenta, double yellow, double black) {
    return rgb((1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black));
  }

  /** Converts CIELAB under D50, which Adobe uses, through XYZ to sRGB. */
  private static Ink lab(double lightness, double a, double b) {
    double middle = (lightness + 16) / 116;
    double x = 0.96422 * cubed(middle + a / 500);
    double y = cubed(middle);
    double z = 0.82521 * cubed(middle - b / 200);
    return rgb(
        encoded(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
        encoded(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
        encoded(0.0719453 * x - 0.2289914 * y + 1.4052427 * z));
  }

  private static double cubed(double value) {
    return value > 6.0 / 29 ? value * value * value : 108.0 / 841 * (value - 4.0 / 29);
  }

  private static double encoded(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
  }

  private static Ink rgb(double red, double green, double blue) {
    return Ink.ofArgb(0xFF000000 | level(red) << 16 | level(green) << 8 | level(blue));
  }

  private static int level(double share) {
    return share > 0 ? (int) (Math.min(1, share) * 255 + 0.5) : 0;
  }
}
