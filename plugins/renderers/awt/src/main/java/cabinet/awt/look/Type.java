package cabinet.awt.look;

import cabinet.awt.paint.Face;
import java.util.ArrayList;
import java.util.List;

/**
 * A style of text.
 *
 * @param face its face
 * @param size its size in points
 */
record Type(Face face, double size) {
  static final Type BANNER = new Type(Face.BOLD, 48);
  static final Type FIGURE = new Type(Face.BOLD, 32);
  static final Type TITLE = new Type(Face.BOLD, 26);
  static final Type HEADING = new Type(Face.BOLD, 20);
  static final Type CHOICE = new Type(Face.BOLD, 16);
  static final Type LEAD = new Type(Face.LIGHT, 16);
  static final Type TYPED = new Type(Face.SYSTEM, 15);
  static final Type BODY = new Type(Face.LIGHT, 14);
  static final Type STRONG = new Type(Face.BOLD, 14);
  static final Type SMALL = new Type(Face.LIGHT, 13);
  static final Type LABEL = new Type(Face.BOLD, 12);

  /** Absorbs the rounding in a box that was sized from its own text. */
  private static final double SLACK = 0.01;

  /** No box holds more, and measuring takes time. */
  private static final int LONGEST_LINE = 1000;

  double width(String text) {
    return face.width(text) * size;
  }

  double lineHeight() {
    return size * 1.45;
  }

  Type times(double factor) {
    return new Type(face, size * factor);
  }

  /** Returns it small enough for a line to fit, but no smaller than a share of its size. */
  Type fitted(String text, double room, double least) {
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

  /** Breaks text into lines, at spaces where it can. The last allowed ends with an ellipsis. */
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

  /** Returns the length of the longest start of a text that fits, in whole characters. */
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
