package cabinet.engine.input;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.text.PlainText;

/** One line being typed, with the usual editing keys. */
public final class LineEditor {
  private static final int LONGEST = 4096;
  private static final String MASK = "•••";

  private final StringBuilder text = new StringBuilder();
  private int cursor;

  public String text() {
    return text.toString();
  }

  /** Returns the text, and starts again. */
  public String take() {
    String taken = text();
    delete(0, text.length());
    return taken;
  }

  public void insert(String typed) {
    String clean = PlainText.oneLine(typed);
    if (text.length() + clean.length() <= LONGEST) {
      text.insert(cursor, clean);
      cursor += clean.length();
    }
  }

  public void key(Input.KeyDown key) {
    int before = cursor == 0 ? 0 : text.offsetByCodePoints(cursor, -1);
    int after = cursor == text.length() ? cursor : text.offsetByCodePoints(cursor, 1);
    switch (key.key()) {
      case "left", "ctrl-b" -> cursor = before;
      case "right", "ctrl-f" -> cursor = after;
      case "home", "ctrl-a" -> cursor = 0;
      case "end", "ctrl-e" -> cursor = text.length();
      case "backspace" -> delete(before, cursor);
      case "delete", "ctrl-d" -> delete(cursor, after);
      case "ctrl-u" -> delete(0, cursor);
      case "ctrl-k" -> delete(cursor, text.length());
      case "ctrl-w" ->
          delete(text.substring(0, cursor).stripTrailing().lastIndexOf(' ') + 1, cursor);
      case "enter", "tab" -> {}
      default -> insert(key.text());
    }
  }

  /** Puts the text and the cursor in a frame. A mask hides the length of the text too. */
  public void show(Frame.Builder frame, boolean masked) {
    if (masked && !text.isEmpty()) {
      frame.typed(MASK, MASK.length());
    } else {
      frame.typed(text(), cursor);
    }
  }

  private void delete(int from, int to) {
    text.delete(from, to);
    cursor = from;
  }
}
