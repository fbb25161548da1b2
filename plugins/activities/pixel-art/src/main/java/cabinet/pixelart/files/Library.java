package cabinet.pixelart.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.Setup;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds pictures by name: among a person's files first, and then among the bundled ones. */
public final class Library {
  private final Setup files;
  private final String paletteFile;
  private final Palette chosen;

  /**
   * Reads the palette that every picture is to use, unless its name is empty.
   *
   * @throws BadInput if it cannot be read
   */
  public Library(Setup files, String paletteFile) {
    this.files = files;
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
      return recoloured(given, PngImport.read(given, files.read(given)));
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
    return PaletteFile.read(file, files.readText(file));
  }

  private static BadInput withBundled(String given, BadInput missing) {
    if (!Name.of(given).title().equals(given)) {
      return missing;
    }
    return new BadInput(
        missing.getMessage() + " (bundled: " + String.join(", ", Bundled.NAMES) + ")");
  }
}
