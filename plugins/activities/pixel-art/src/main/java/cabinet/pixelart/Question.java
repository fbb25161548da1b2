package cabinet.pixelart;

import java.util.Locale;

/** What the editor can ask at its prompt. */
enum Question {
  SAVE("Save", "s", "Save as", "A name for the pattern and its palette."),
  COLOUR(
      "Colour",
      "c",
      "Colour",
      "Add a colour: tomato, #f80 or none.\nChange one: its code, a colon and a colour."),
  EXPORT("Export", "e", "Export to", "A name for the PNG picture of the whole sheet."),
  NEW("New", "n", "Rows and columns", "The size of the new picture, such as 16,24."),
  RESIZE(
      "Resize",
      "z",
      "Rows and columns",
      "The picture is cut or extended at the right and the bottom."),
  OPEN(
      "Open",
      "o",
      "Enter a name",
      "A name opens its pattern and palette. One that ends in .png is imported.");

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
      case NEW -> "16,16";
      default -> "";
    };
  }

  /** Returns whether the answer changes the picture. */
  boolean edits() {
    return this != SAVE && this != EXPORT;
  }
}
