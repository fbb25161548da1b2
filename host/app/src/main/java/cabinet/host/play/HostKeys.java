package cabinet.host.play;

import cabinet.api.render.Hint;
import java.util.List;

/** The keys that work in every activity, unless it binds them itself. */
public final class HostKeys {
  /** Each key, and what it does, for the help. */
  public static final List<Hint> ALL =
      List.of(
          new Hint("Esc P", "Pause and menu", ":menu"),
          new Hint("R", "Restart", ":restart"),
          new Hint("U Backspace", "Undo", ":undo"),
          new Hint("Y", "Redo", ":redo"),
          new Hint("H", "Hint", ":hint"),
          new Hint("?", "Help", ":help"),
          new Hint("Q Ctrl-C", "Save and quit", ":quit"));

  private HostKeys() {}

  /** Returns the command of a key, or empty text. Only stepping commands follow auto-repeat. */
  static String command(String key, boolean repeat) {
    return switch (key) {
      case "u", "backspace" -> ":undo";
      case "y" -> ":redo";
      case "h" -> ":hint";
      case "esc", "p" -> repeat ? "" : ":menu";
      case "r" -> repeat ? "" : ":restart";
      case "?", "f1" -> repeat ? "" : ":help";
      case "q" -> repeat ? "" : ":quit";
      default -> "";
    };
  }

  /** Returns the command of a typed word, or empty text. */
  static String command(String word) {
    return switch (word) {
      case "quit", "q", "exit" -> ":quit";
      case "help", "?" -> ":help";
      case "menu", "pause" -> ":menu";
      case "restart", "next", "levels" -> ":" + word;
      default -> "";
    };
  }
}
