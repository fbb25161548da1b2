package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines by counting characters, so that every renderer gets the same lines. */
final class Wrapping {
  private Wrapping() {}

  /** Returns at most so many lines of at most so many characters, with "…" if text is left out. */
  static List<String> lines(String text, int columns, int most) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\n", -1)) {
      String rest = paragraph.stripTrailing();
      while (lines.size() <= most && length(rest) > columns) {
        int limit = rest.offsetByCodePoints(0, columns);
        int space = rest.lastIndexOf(' ', limit);
        int end = space > 0 ? space : limit;
        lines.add(rest.substring(0, end).stripTrailing());
        rest = rest.substring(end).stripLeading();
      }
      lines.add(rest);
    }
    if (lines.size() > most) {
      String last = lines.get(most - 1);
      int kept = Math.min(length(last), columns - 1);
      lines.set(most - 1, last.substring(0, last.offsetByCodePoints(0, kept)) + "…");
    }
    return lines.subList(0, Math.min(most, lines.size()));
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }
}
