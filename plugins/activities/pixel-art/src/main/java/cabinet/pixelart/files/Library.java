package cabinet.pixelart.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.Setup;
import cabinet.api.TextFiles;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Finds pictures by name: among a person's files first, and then among the bundled ones. */
public final class Library {
  /** The kinds of palette file, in words. */
  public static final String PALETTE_FORMS =
      "codes, .gpl, .hex, JASC .pal, Paint.NET .txt, Adobe .ase or PNG";

  private final Setup files;
  private final String paletteFile;
  private final boolean moreFormats;
  private final Consumer<String> notices;
  private final Palette chosen;

  /**
   * Reads the palette that every picture is to use, unless its name is empty.
   *
   * @param moreFormats whether to read the files that release 1.0 refused. Its recordings hold
   *     those refusals, and replay only if they are refused again.
   * @param notices takes what a person should know about how a file was read
   * @throws BadInput if it cannot be read
   */
  public Library(Setup files, String paletteFile, boolean moreFormats, Consumer<String> notices) {
    this.files = files;
    this.moreFormats = moreFormats;
    this.notices = notices;
    this.paletteFile = paletteFile;
    chosen = paletteFile.isEmpty() ? Palette.EMPTY : palette(paletteFile);
  }

  /** Returns what there is before a picture is opened. */
  public Picture blank() {
    return new Picture(Grid.NONE, chosen);
  }

  /**
   * Opens a picture.
   *
   * @throws BadInput if a file is missing or wrong
   */
  public Picture open(String given) {
    if (Name.isPng(given)) {
      byte[] png = files.read(given);
      return recoloured(
          given,
          moreFormats ? PngImport.readEnlarged(given, png, notices) : PngImport.read(given, png));
    }
    Name name = Name.of(given);
    String pattern;
    boolean bundled = false;
    try {
      pattern = files.readText(name.pattern());
    } catch (BadInput missing) {
      bundled = Bundled.NAMES.contains(given);
      if (!bundled) {
        throw withBundled(given, missing);
      }
      pattern = Bundled.text(name.pattern());
    }
    if (!paletteFile.isEmpty()) {
      return PatternFile.read(name.pattern(), pattern, paletteFile, chosen);
    }
    return bundled
        ? Bundled.picture(given)
        : PatternFile.read(name.pattern(), pattern, name.palette(), palette(name.palette()));
  }

  /** Returns the two files that hold a picture. */
  public static Map<String, byte[]> files(Name name, Picture picture) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put(name.pattern(), PatternFile.write(picture).getBytes(UTF_8));
    files.put(name.palette(), PaletteFile.write(picture.palette()).getBytes(UTF_8));
    return files;
  }

  private Picture recoloured(String file, Picture imported) {
    if (paletteFile.isEmpty()) {
      return imported;
    }
    return PatternFile.read(file, PatternFile.write(imported), paletteFile, chosen);
  }

  private Palette palette(String file) {
    byte[] bytes = files.read(file);
    if (moreFormats && startsWith(bytes, "\u0089PNG")) {
      return PngPalette.read(file, bytes);
    } else if (moreFormats && startsWith(bytes, AseFile.SIGNATURE)) {
      return AseFile.read(file, bytes);
    }
    String text = TextFiles.decode(bytes);
    if (PaletteFile.looksLikeArgb(text)) {
      notices.accept(
          "Read as RRGGBBAA, not AARRGGBB: for Paint.NET's order, start "
              + file
              + " with a ; line.");
    }
    try {
      return moreFormats ? PaletteFile.readAnyForm(file, text) : PaletteFile.read(file, text);
    } catch (BadInput fault) {
      // To quote a line of a binary file would tell nobody anything.
      throw text.indexOf(0) < 0
          ? fault
          : new BadInput(file + " is not a palette: it should be " + PALETTE_FORMS);
    }
  }

  private static boolean startsWith(byte[] bytes, String signature) {
    return new String(bytes, 0, Math.min(bytes.length, signature.length()), ISO_8859_1)
        .equals(signature);
  }

  private static BadInput withBundled(String given, BadInput missing) {
    if (!Name.of(given).title().equals(given)) {
      return missing;
    }
    return new BadInput(
        missing.getMessage() + " (bundled: " + String.join(", ", Bundled.NAMES) + ")");
  }
}
