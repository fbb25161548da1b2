package cabinet.console.cells;

import java.util.Locale;
import java.util.Map;

/**
 * What a terminal can show.
 *
 * @param depth its colours
 * @param unicode whether it takes UTF-8, and not only ASCII
 */
public record Traits(Depth depth, boolean unicode) {
  private static final String[] TRUE_COLOUR = {
    "direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot"
  };

  /** Judges by the environment alone, so that nothing waits for the terminal to answer. */
  public static Traits of(Map<String, String> environment) {
    boolean windows = "Windows_NT".equals(environment.get("OS"));
    String locale = "";
    for (String name : new String[] {"LC_ALL", "LC_CTYPE", "LANG"}) {
      locale = locale.isEmpty() ? lower(environment, name) : locale;
    }
    boolean utf8 = locale.contains("utf-8") || locale.contains("utf8");
    return new Traits(depth(environment, windows), locale.isEmpty() ? windows : utf8);
  }

  private static Depth depth(Map<String, String> environment, boolean windows) {
    String term = lower(environment, "TERM");
    String colorterm = lower(environment, "COLORTERM");
    if (!lower(environment, "NO_COLOR").isEmpty()) {
      return Depth.NONE;
    }
    if (colorterm.equals("truecolor") || colorterm.equals("24bit") || (windows && term.isEmpty())) {
      return Depth.TRUE;
    }
    for (String name : TRUE_COLOUR) {
      if (term.contains(name)) {
        return Depth.TRUE;
      }
    }
    if (term.contains("256")) {
      return Depth.INDEXED;
    }
    boolean mono = term.startsWith("vt1") || term.startsWith("vt2") || term.endsWith("-mono");
    return mono ? Depth.NONE : Depth.NAMED;
  }

  private static String lower(Map<String, String> environment, String name) {
    return environment.getOrDefault(name, "").toLowerCase(Locale.ROOT);
  }
}
