package cabinet.pixelart.files;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Codes;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the palettes that are text: of codes, GIMP's, hex lists, JASC's and Paint.NET's. */
public final class PaletteFile {
  private final Lines lines;
  private final Palette.Builder palette = new Palette.Builder();
  private int gimpChannels = 3;

  private PaletteFile(Lines lines) {
    this.lines = lines;
  }

  /**
   * Reads a palette of codes, a GIMP palette or a hex list, told apart by their first line.
   *
   * @throws BadInput naming the file, the line and the culprit
   */
  public static Palette read(String file, String text) {
    return new PaletteFile(new Lines(file, text)).readAll();
  }

  /** Reads any of the five forms, and throws as {@link #read} does. */
  static Palette readAnyForm(String file, String text) {
    PaletteFile reader = new PaletteFile(new Lines(file, text));
    Lines start = new Lines(file, text);
    String first = "";
    while (first.isEmpty() && start.next()) {
      first = withoutRemark(start.text());
    }
    if (first.equalsIgnoreCase("JASC-PAL")) {
      return reader.readJasc();
    }
    // Only its remarks tell Paint.NET's AARRGGBB from a hex list's RRGGBBAA.
    return text.contains(";") && hexInk(first).isPresent()
        ? reader.readPaintNet()
        : reader.readAll();
  }

  /** Returns whether a text is a hex list that could be Paint.NET's, but for having no remark. */
  static boolean looksLikeArgb(String text) {
    Lines lines = new Lines("", text);
    boolean any = false;
    while (lines.next()) {
      String digits = digits(lines.text().strip());
      if (digits.length() != 8
          || !Ink.isHex(digits)
          || !digits.regionMatches(true, 0, "ff", 0, 2)) {
        return false;
      }
      any = true;
    }
    return any;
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

  private Palette readJasc() {
    // The name of the format and its version come before the count.
    for (int line = 0; line < 3; line++) {
      if (!lines.next()) {
        throw lines.fault("the file ends before the number of its colours");
      }
    }
    int count = level(new String[] {lines.text().strip()}, 0);
    if (count < 0) {
      throw lines.fault(Lines.quoted(lines.text()) + " should be the number of colours");
    }
    int found = 0;
    while (lines.next()) {
      String line = withoutRemark(lines.text());
      if (!line.isEmpty() && !line.startsWith("#")) {
        // Aseprite adds a fourth number, for alpha.
        levelsLine(line, level(line.split("\\s+", 5), 3) < 0 ? 3 : 4);
        found++;
      }
    }
    if (found < count) {
      throw lines.fault("the file ends after " + found + " of its " + count + " colours");
    }
    return palette.build();
  }

  private Palette readPaintNet() {
    while (lines.next()) {
      String line = withoutRemark(lines.text());
      if (line.isEmpty()) {
        continue;
      } else if (hexInk(line).isEmpty()) {
        throw lines.fault(Lines.quoted(line) + " should be AARRGGBB in hex");
      }
      String digits = digits(line);
      Ink ink = Ink.ofArgb(HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits));
      add(() -> palette.append(ink));
    }
    return palette.build();
  }

  private static String withoutRemark(String line) {
    int remark = line.indexOf(';');
    return (remark < 0 ? line : line.substring(0, remark)).strip();
  }

  private static String digits(String line) {
    return line.startsWith("#") ? line.substring(1) : line;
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
    String digits = digits(line);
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
    levelsLine(line, gimpChannels);
  }

  private void levelsLine(String line, int channels) {
    String[] words = line.split("\\s+", channels + 1);
    int rgba = 0;
    for (int channel = 0; channel < 4; channel++) {
      int value = channel < channels ? level(words, channel) : 255;
      if (value < 0 || value > 255) {
        throw lines.fault(
            Lines.quoted(line) + " should start with " + channels + " numbers from 0 to 255");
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
