package cabinet.api;

/** The rule for the names of activities, options and actions. */
final class Names {
  private Names() {}

  /** Returns the name if it is a letter followed by letters, digits, hyphens and underscores. */
  static String checked(String kind, String name) {
    if (name.isEmpty() || !Character.isLetter(name.charAt(0)) || !isWord(name)) {
      throw new IllegalArgumentException(
          "the " + kind + " '" + name + "' must be a letter, then letters, digits, - or _");
    }
    return name;
  }

  static boolean isWord(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!Character.isLetterOrDigit(c) && c != '-' && c != '_') {
        return false;
      }
    }
    return true;
  }

  /** Turns "Dots and Boxes" into "dots-and-boxes". */
  static String idFor(String title) {
    StringBuilder id = new StringBuilder();
    boolean gap = false;
    for (int i = 0; i < title.length(); i++) {
      char c = title.charAt(i);
      if (Character.isLetterOrDigit(c)) {
        id.append(gap && id.length() > 0 ? "-" : "").append(Character.toLowerCase(c));
      }
      gap = !Character.isLetterOrDigit(c);
    }
    return id.length() == 0 ? "untitled" : id.toString();
  }
}
