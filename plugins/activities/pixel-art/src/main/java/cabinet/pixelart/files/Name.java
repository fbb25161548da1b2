package cabinet.pixelart.files;

/**
 * The name of a picture, and of the files that hold it.
 *
 * @param stem the name, with any folder
 * @param pattern its pattern file
 * @param palette its palette file
 */
public record Name(String stem, String pattern, String palette) {
  private static final String PATTERN = ".txt";
  private static final String PALETTE = "_palette.txt";
  private static final String PNG = ".png";

  /** Reads a name, or the name of either file. A PNG stands for the pattern of the same name. */
  public static Name of(String text) {
    if (endsWith(text, PALETTE)) {
      String stem = without(text, PALETTE);
      return new Name(stem, stem + PATTERN, text);
    } else if (endsWith(text, PATTERN)) {
      String stem = without(text, PATTERN);
      return new Name(stem, text, stem + PALETTE);
    }
    String stem = isPng(text) ? without(text, PNG) : text;
    return new Name(stem, stem + PATTERN, stem + PALETTE);
  }

  /** Returns whether the text names a PNG file. */
  public static boolean isPng(String text) {
    return endsWith(text, PNG);
  }

  /** Returns the text as the name of a PNG file. */
  public static String png(String text) {
    return isPng(text) ? text : text + PNG;
  }

  /** Drops the quotes that a file manager puts around a path that is copied or dragged. */
  public static String unquoted(String text) {
    boolean quoted =
        text.length() > 2
            && (text.startsWith("\"") || text.startsWith("'"))
            && text.endsWith(text.substring(0, 1));
    return quoted ? text.substring(1, text.length() - 1) : text;
  }

  /** Returns the name without its folder. */
  public String title() {
    return stem.substring(Math.max(stem.lastIndexOf('/'), stem.lastIndexOf('\\')) + 1);
  }

  private static boolean endsWith(String text, String ending) {
    return text.regionMatches(true, text.length() - ending.length(), ending, 0, ending.length());
  }

  private static String without(String text, String ending) {
    return text.substring(0, text.length() - ending.length());
  }
}
