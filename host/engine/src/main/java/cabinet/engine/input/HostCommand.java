package cabinet.engine.input;

import cabinet.engine.run.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player can ask of the host during play, with the keys and the typed words that ask it. */
public enum HostCommand {
  MENU("Pause and menu", "esc p", "menu pause"),
  RESTART("Restart", "r", "restart"),
  UNDO("Undo", "u backspace", ""),
  REDO("Redo", "y ctrl-y", ""),
  HINT("Hint", "h", ""),
  HELP("Help", "? f1", "help ?"),
  QUIT("Save and quit", "q ctrl-c", "quit q exit"),
  AUTO("Play it for me", "", ""),
  NEXT_LEVEL("Next level", "", "next"),
  LEVELS("Levels", "", "levels"),
  OPTIONS("Options", "", ""),
  TAKE_BACK("Back to the last run", "", "");

  /**
   * A terminal suspends Cabinet on this key, so it undoes only in a window, and no hint names it.
   */
  private static final String WINDOW_UNDO = "ctrl-z";

  private final String label;
  private final String keys;
  private final String words;

  HostCommand(String label, String keys, String words) {
    this.label = label;
    this.keys = keys;
    this.words = words;
  }

  public String label() {
    return label;
  }

  /** Returns its keys, the best known first. {@link HostKeys} says which of them work in a run. */
  public List<String> keys() {
    return split(keys);
  }

  private static List<String> split(String names) {
    return names.isEmpty() ? List.of() : List.of(names.split(" ", -1));
  }

  public boolean needsUndoPoints() {
    return this == UNDO || this == REDO;
  }

  /** Returns whether it can have any use in a run. A game on the clock seldom has undo to offer. */
  public boolean appliesTo(Status status) {
    if (needsUndoPoints()) {
      return !status.isOnTheClock() || status.canUndo() || status.canRedo();
    }
    return (this != HINT && this != AUTO) || status.hasHints();
  }

  /** Returns the text that a renderer hands back when a hint or a button for it is clicked. */
  public String token() {
    return ":host " + name();
  }

  /** Returns the command of a key. Only those that step through moves follow auto-repeat. */
  public static @Nullable HostCommand ofKey(String key, boolean repeat) {
    for (HostCommand command : values()) {
      if (command.keys().contains(key) || (command == UNDO && key.equals(WINDOW_UNDO))) {
        return !repeat || command == UNDO || command == REDO || command == HINT ? command : null;
      }
    }
    return null;
  }

  /** Returns the command of a word that was typed on a display of lines. */
  public static @Nullable HostCommand ofWord(String word) {
    for (HostCommand command : values()) {
      if (split(command.words).contains(word)) {
        return command;
      }
    }
    return null;
  }

  static @Nullable HostCommand ofToken(String token) {
    for (HostCommand command : values()) {
      if (command.token().equals(token)) {
        return command;
      }
    }
    return null;
  }
}
