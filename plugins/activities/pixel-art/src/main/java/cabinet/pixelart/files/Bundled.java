package cabinet.pixelart.files;

import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import cabinet.pixelart.picture.Resources;
import java.util.List;

/** The pictures that come with Cabinet. */
public final class Bundled {
  /** Their names. */
  public static final List<String> NAMES =
      List.of("cactus", "fox", "lighthouse", "rocket", "toadstool");

  private Bundled() {}

  /** Returns one of the {@link #NAMES}. */
  public static Picture picture(String stem) {
    Name name = Name.of(stem);
    return PatternFile.read(
        name.pattern(), text(name.pattern()), name.palette(), palette(name.palette()));
  }

  /** Returns the colours that a new picture starts with. */
  public static Palette starter() {
    return palette("starter_palette.txt");
  }

  static String text(String file) {
    return Resources.text(Bundled.class, file);
  }

  private static Palette palette(String file) {
    return PaletteFile.read(file, text(file));
  }
}
