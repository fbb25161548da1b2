package cabinet.pixelart.files;

import cabinet.api.BadInput;
import java.util.Iterator;

/** Goes through a text file a line at a time, and names the place of a fault. */
final class Lines {
  private static final char DOS_END_OF_FILE = 0x1A;
  private static final int QUOTED = 40;

  private final String file;
  private final Iterator<String> rest;
  private String text = "";
  private int number;

  Lines(String file, String content) {
    this.file = file;
    rest = content.lines().iterator();
  }

  /** Moves to the next line that is not blank, and returns whether there is one. */
  boolean next() {
    while (rest.hasNext()) {
      number++;
      // Word processors and web pages leave no-break spaces, which nobody can tell from spaces.
      text = rest.next().replace('\u00A0', ' ').replace(DOS_END_OF_FILE, ' ').stripTrailing();
      if (!text.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the line, without trailing spaces. */
  String text() {
    return text;
  }

  int number() {
    return number;
  }

  BadInput fault(String cause) {
    return new BadInput(file + ", line " + number + ": " + cause);
  }

  BadInput fault(int column, String cause) {
    return new BadInput(file + ", line " + number + ", column " + column + ": " + cause);
  }

  static String quoted(String culprit) {
    return "'" + (culprit.length() > QUOTED ? culprit.substring(0, QUOTED) + "..." : culprit) + "'";
  }
}
