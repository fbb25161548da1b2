package cabinet.pixelart.files;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Codes;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads palettes of codes, GIMP palettes and hex lists, told apart by their first line. */
public final class PaletteFile {
  private final Lines lines;
  private final Palette.Builder palette = new Palette.Builder();
  private int gimpChannels = 3;

  private PaletteFile(Lines lines) {
    this.lines = lines;
  }

  /**
   * Reads a palette.
   *
   * @throws BadInput naming the file, the line and the culprit
   */
  public static Palette read(String file, String text) {
    return new PaletteFile(new Lines(file, text)).readAll();
  }

  /** Returns the text of a palette of codes. */
  public static String write(Palette palette) {
    StringBuilder text = new StringBuilder();
    for (Palette.Entry entry : palette.entries()) {
      text.append(entry.text()).append(':').append(entry.ink().name()).append('\n');
    }
    return text.toString();
  }

  private Palette readAll() {
    if (!lines.next()) {
      return Palette.EMPTY;
    }
    String first = lines.text().strip();
    if (first.equalsIgnoreCase("GIMP Palette")) {
      while (lines.next()) {
        gimpLine(lines.text().strip());
      }
    } else {
      Consumer<String> reader = hexInk(first).isPresent() ? this::hexLine : this::codeLine;
      do {
        reader.accept(lines.text().strip());
      } while (lines.next());
    }
    return palette.build();
  }

  private void codeLine(String line) {
    int code = line.codePointAt(0);
    String rest = line.substring(Character.charCount(code)).strip();
    if (!Codes.isVisible(code)) {
      throw lines.fault(Codes.quoted(code) + " is invisible, so it cannot be a code");
    } else if (!rest.startsWith(":")) {
      throw lines.fault(
          Lines.quoted(line) + " should be one character, a colon and a colour, like b:brown");
    }
    String name = rest.substring(1).strip();
    Ink ink =
        Ink.parse(name)
            .orElseThrow(
                () -> lines.fault("unknown colour " + Lines.quoted(name) + ": use " + Ink.FORMS));
    Optional<Ink> earlier = palette.ink(code);
    if (earlier.isEmpty()) {
      add(() -> palette.put(code, ink));
    } else if (earlier.get().rgb() != ink.rgb()) {
      String both = Lines.quoted(earlier.get().name()) + " and " + Lines.quoted(name);
      throw lines.fault("the code " + Codes.quoted(code) + " has two colours, " + both);
    }
  }

  private void hexLine(String line) {
    Ink ink =
        hexInk(line)
            .orElseThrow(
                () -> lines.fault(Lines.quoted(line) + " should be RRGGBB or RRGGBBAA in hex"));
    add(() -> palette.append(ink));
  }

  private static Optional<Ink> hexInk(String line) {
    String digits = line.startsWith("#") ? line.substring(1) : line;
    if ((digits.length() != 6 && digits.length() != 8) || !Ink.isHex(digits)) {
      return Optional.empty();
    }
    int rgba = HexFormat.fromHexDigits(digits.length() == 6 ? digits + "ff" : digits);
    return Optional.of(Ink.ofArgb(Integer.rotateRight(rgba, 8)));
  }

  private void gimpLine(String line) {
    if (line.startsWith("#") || line.startsWith("Name:") || line.startsWith("Columns:")) {
      return;
    } else if (line.startsWith("Channels:")) {
      // Aseprite's addition to the format.
      gimpChannels = line.endsWith("RGBA") ? 4 : 3;
      return;
    }
    String[] words = line.split("\\s+", gimpChannels + 1);
    int rgba = 0;
    for (int channel = 0; channel < 4; channel++) {
      int value = channel < gimpChannels ? level(words, channel) : 255;
      if (value < 0 || value > 255) {
        throw lines.fault(
            Lines.quoted(line) + " should start with " + gimpChannels + " numbers from 0 to 255");
      }
      rgba = rgba << 8 | value;
    }
    Ink ink = Ink.ofArgb(Integer.rotateRight(rgba, 8));
    add(() -> palette.append(ink));
  }

  private static int level(String[] words, int index) {
    try {
      return index < words.length ? Integer.parseInt(words[index]) : -1;
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  private void add(Runnable addition) {
    try {
      addition.run();
    } catch (BadInput full) {
      throw lines.fault(String.valueOf(full.getMessage()));
    }
  }
}
