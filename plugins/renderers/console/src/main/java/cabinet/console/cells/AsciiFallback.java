package cabinet.console.cells;

import java.text.Normalizer;

/** ASCII replacements for other characters, used when the locale is not UTF-8. */
final class AsciiFallback {
  /** In each string, the first character replaces the others. */
  private static final String[] REPLACEMENTS = {
    "-─━═╌┄┈╴╶–—−",
    "|│┃║╎┆┊╵╷▌▐▏▕",
    "#█▓■▉▊▋",
    ":▒",
    ".░·…∙",
    "\"▀“”",
    "_▄▁",
    "<←‹◀◂«",
    ">→›▶▸»",
    "^↑▲▴",
    "v↓▼▾",
    "*•★✦●◆✓✔",
    "o○◇☆□",
    "x×✗",
    "'‘’",
    " \u00A0"
  };

  private AsciiFallback() {}

  /** Returns the one ASCII character that is most like another. */
  static String of(int character) {
    for (String group : REPLACEMENTS) {
      if (group.indexOf(character) >= 0) {
        return group.substring(0, 1);
      }
    }
    if (character >= '─' && character <= '╿') {
      return "+";
    }
    if (character >= '▀' && character <= '◿') {
      return "#";
    }
    char bare = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFD).charAt(0);
    return bare <= '~' ? String.valueOf(bare) : "?";
  }
}
