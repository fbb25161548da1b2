package cabinet.awt.look;

import cabinet.awt.paint.Typeface;
import java.util.ArrayList;
import java.util.List;

/**
 * A typeface and size, with the methods that measure, fit and wrap text in it.
 *
 * @param face its face
 * @param size its size in points
 */
record TextStyle(Typeface face, double size) {
  static final TextStyle BANNER = new TextStyle(Typeface.BOLD, 48);
  static final TextStyle FIGURE = new TextStyle(Typeface.BOLD, 32);
  static final TextStyle TITLE = new TextStyle(Typeface.BOLD, 26);
  static final TextStyle HEADING = new TextStyle(Typeface.BOLD, 20);
  static final TextStyle CHOICE = new TextStyle(Typeface.BOLD, 16);
  static final TextStyle LEAD = new TextStyle(Typeface.LIGHT, 16);
  static final TextStyle BODY = new TextStyle(Typeface.LIGHT, 14);
  static final TextStyle STRONG = new TextStyle(Typeface.BOLD, 14);
  static final TextStyle SMALL = new TextStyle(Typeface.LIGHT, 13);
  static final TextStyle LABEL = new TextStyle(Typeface.BOLD, 12);

  /**
   * A tolerance for floating-point error, so that text always fits a box that was sized from it.
   */
  private static final double SLACK = 0.01;

  /** No box holds more characters than this, so longer text is not measured in full. */
  private static final int LONGEST_LINE = 1000;

  double width(String text) {
    return face.width(text) * size;
  }

  double lineHeight() {
    return size * 1.45;
  }

  TextStyle times(double factor) {
    return new TextStyle(face, size * factor);
  }

  /**
   * Returns this style shrunk until the text fits a width, but to no less than {@code least} times
   * its size.
   */
  TextStyle fitted(String text, double room, double least) {
    double width = width(text);
    return width <= room ? this : times(Math.max(least, room / width));
  }

  /** Returns the text, ended with an ellipsis if it is too wide. */
  String shortened(String text, double room) {
    if (width(text) <= room + SLACK) {
      return text;
    }
    int end = fitting(text, room - width("…"));
    return end == 0 ? "" : text.substring(0, end).stripTrailing() + "…";
  }

  /**
   * Wraps text, at spaces where possible. If it needs more than {@code most} lines, the last one
   * ends with an ellipsis.
   */
  List<String> wrap(String text, double room, int most) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.isEmpty() ? new String[0] : text.split("\n", most + 1)) {
      String rest = paragraph;
      do {
        if (lines.size() == most) {
          lines.add(shortened(lines.remove(most - 1) + " …", room));
          return lines;
        }
        int end = lineEnd(rest, room);
        lines.add(rest.substring(0, end).stripTrailing());
        rest = rest.substring(end).stripLeading();
      } while (!rest.isEmpty());
    }
    return lines;
  }

  private int lineEnd(String text, double room) {
    if (text.isEmpty() || (text.length() < LONGEST_LINE && width(text) <= room + SLACK)) {
      return text.length();
    }
    int end = Math.max(text.offsetByCodePoints(0, 1), fitting(text, room));
    int space = text.lastIndexOf(' ', end);
    return space > 0 ? space : end;
  }

  /** Returns the length of the longest prefix that fits a width and splits no surrogate pair. */
  private int fitting(String text, double room) {
    int low = 0;
    int high = Math.min(text.length(), LONGEST_LINE);
    while (low < high) {
      int middle = (low + high + 1) / 2;
      if (width(text.substring(0, middle)) <= room) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low > 0 && Character.isHighSurrogate(text.charAt(low - 1)) ? low - 1 : low;
  }
}
