package cabinet.cmyk;

import java.util.List;

/** The four inks, in the order that they are asked for. */
enum Ink {
  CYAN("Cyan", "Cyan"),
  MAGENTA("Magenta", "Magenta"),
  YELLOW("Yellow", "Yellow"),
  BLACK("Black", "Black (Key)");

  static final List<Ink> ALL = List.of(values());

  private final String label;
  private final String fullName;

  Ink(String label, String fullName) {
    this.label = label;
    this.fullName = fullName;
  }

  String label() {
    return label;
  }

  String question() {
    return fullName + " component: ";
  }
}
