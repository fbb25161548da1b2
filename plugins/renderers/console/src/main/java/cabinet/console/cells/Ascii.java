package cabinet.console.cells;

import java.text.Normalizer;

/** Stand-ins for where the locale is not UTF-8. */
final class Ascii {
  /** In each string, the first character stands in for the others. */
  private static final String[] STAND_INS = {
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

  private Ascii() {}

  /** Returns the one ASCII character that is most like another. */
  static String of(int character) {
    for (String group : STAND_INS) {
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
