package cabinet.pixelart;

import java.util.Locale;

/** What a click on the picture does. */
enum Tool {
  PENCIL("Pencil", "1", "paint"),
  ERASER("Eraser", "2", "erase"),
  FILL("Fill", "3", "fill"),
  LINE("Line", "4", "line"),
  RECTANGLE("Rect", "5", "rectangle"),
  PICKER("Pick", "6", "pick");

  private final String label;
  private final String key;
  private final String action;

  Tool(String label, String key, String action) {
    this.label = label;
    this.key = key;
    this.action = action;
  }

  String label() {
    return label;
  }

  String key() {
    return key;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the action of a click, which names its colour so that a log reads as a script. */
  String action(String code) {
    return action + " {}" + (this == ERASER || this == PICKER ? "" : " " + code);
  }

  boolean drags() {
    return this != FILL && this != PICKER;
  }
}
