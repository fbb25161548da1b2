package cabinet.pixelart;

import java.util.Locale;

/** What the editor can ask at its prompt. */
enum Question {
  SAVE("Save", "s", "Save as", "A name for the pattern and its palette."),
  COLOUR(
      "Colour",
      "c",
      "Colour",
      "Click one to add it, or right-click to change the brush.\nOr type tomato, #f80, none or b:navy."),
  EXPORT("Export", "e", "Export to", "A name for the PNG picture of the whole sheet."),
  SPRITE(
      "Sprite",
      "i",
      "Sprite file",
      "A name for a PNG of one pixel a square, clear where there is no colour."),
  NEW("New", "n", "Rows and columns", "The size of the new picture, such as 16,24."),
  RESIZE(
      "Resize",
      "z",
      "Rows and columns",
      "The picture is cut or extended at the right and the bottom."),
  OPEN("Open", "o", "Enter a name", "Choose one, or type a name or FILE.png");

  private final String label;
  private final String key;
  private final String prompt;
  private final String help;

  Question(String label, String key, String prompt, String help) {
    this.label = label;
    this.key = key;
    this.prompt = prompt;
    this.help = help;
  }

  String label() {
    return label;
  }

  /** Returns its name among the keys, where Ctrl-S is plain Save. */
  String hint() {
    return this == SAVE ? prompt : label;
  }

  String key() {
    return key;
  }

  String help() {
    return help;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String prompt(String usual) {
    return prompt + (usual.isEmpty() ? "" : " [" + usual + "]") + ": ";
  }

  /** Returns the answer that an empty line stands for, which is empty if that cancels. */
  String usual(String name) {
    return switch (this) {
      case SAVE -> name;
      // The plain name may be that of the PNG that was imported.
      case EXPORT -> name + "-sheet.png";
      case SPRITE -> name + "-sprite.png";
      case NEW -> "16,16";
      default -> "";
    };
  }

  /** Returns whether the answer changes the picture. */
  boolean edits() {
    return this != SAVE && this != EXPORT && this != SPRITE;
  }
}
