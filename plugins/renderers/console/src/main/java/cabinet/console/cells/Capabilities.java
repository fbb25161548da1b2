package cabinet.console.cells;

import java.util.Locale;
import java.util.Map;

/**
 * The colours and characters that a terminal supports.
 *
 * @param depth its colours
 * @param unicode whether it takes UTF-8, and not only ASCII
 * @param braille whether its font can be expected to have the braille characters
 */
public record Capabilities(ColourDepth depth, boolean unicode, boolean braille) {
  private static final String[] TRUE_COLOUR = {
    "direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot"
  };

  /** Describes a terminal that has braille if it has Unicode. */
  public Capabilities(ColourDepth depth, boolean unicode) {
    this(depth, unicode, unicode);
  }

  /**
   * Detects capabilities from environment variables only, so that start-up never waits for the
   * terminal to answer a query.
   */
  public static Capabilities of(Map<String, String> environment) {
    return of(environment, false);
  }

  /**
   * Detects the capabilities of a terminal that may be remote. Many SSH clients send no locale, and
   * nearly all take UTF-8.
   */
  public static Capabilities of(Map<String, String> environment, boolean remote) {
    boolean windows = "Windows_NT".equals(environment.get("OS"));
    String locale = "";
    for (String name : new String[] {"LC_ALL", "LC_CTYPE", "LANG"}) {
      locale = locale.isEmpty() ? lower(environment, name) : locale;
    }
    boolean utf8 = locale.contains("utf-8") || locale.contains("utf8");
    boolean unicode = locale.isEmpty() ? windows || remote : utf8;
    // A font of the Linux console has at most 512 characters, and seldom braille.
    boolean linuxConsole = lower(environment, "TERM").startsWith("linux");
    // Nor has Consolas, and the old console window of Windows borrows from no other font.
    boolean oldConsole =
        windows
            && !environment.containsKey("WT_SESSION")
            && !environment.containsKey("TERM_PROGRAM");
    ColourDepth depth = depth(environment, windows);
    // GNU screen 4 passes on the COLORTERM of the terminal around it, but misreads 24-bit colours.
    if (depth == ColourDepth.TRUE && !lower(environment, "STY").isEmpty()) {
      depth = ColourDepth.INDEXED;
    }
    return new Capabilities(depth, unicode, unicode && !linuxConsole && !oldConsole);
  }

  private static ColourDepth depth(Map<String, String> environment, boolean windows) {
    String term = lower(environment, "TERM");
    String colorterm = lower(environment, "COLORTERM");
    if (!lower(environment, "NO_COLOR").isEmpty()) {
      return ColourDepth.NONE;
    }
    if (colorterm.equals("truecolor") || colorterm.equals("24bit") || (windows && term.isEmpty())) {
      return ColourDepth.TRUE;
    }
    for (String name : TRUE_COLOUR) {
      if (term.contains(name)) {
        return ColourDepth.TRUE;
      }
    }
    if (term.contains("256")) {
      return ColourDepth.INDEXED;
    }
    boolean mono = term.startsWith("vt1") || term.startsWith("vt2") || term.endsWith("-mono");
    return mono ? ColourDepth.NONE : ColourDepth.NAMED;
  }

  private static String lower(Map<String, String> environment, String name) {
    return environment.getOrDefault(name, "").toLowerCase(Locale.ROOT);
  }
}
