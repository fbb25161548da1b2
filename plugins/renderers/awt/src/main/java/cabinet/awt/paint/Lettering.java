package cabinet.awt.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.BasicStroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Cabinet's own stroke font, which makes its text look the same on every machine.
 *
 * <p>Each line of {@code lettering.txt} is a character, its width, and the path of a round pen. The
 * y axis points up from the baseline; small letters reach 9.6 and capitals 14. The steps are:
 *
 * <ul>
 *   <li>{@code M x y} moves, {@code L x y} draws a line, and {@code C} with three points a curve;
 *   <li>{@code H x y} and {@code V x y} draw a quarter turn that sets off level, or upright;
 *   <li>{@code O x y width height} draws a ring, and {@code D x y} a dot.
 * </ul>
 */
final class Lettering {
  private static final double SPACE = 1.4;
  private static final double DOT = 0.5;

  /**
   * The Bézier control distance for a quarter turn. It is a little more than a circle's 0.55, which
   * makes round letters fuller.
   */
  private static final double BULGE = 0.58;

  private record Letter(double width, Path2D path) {}

  private static final Map<Character, Letter> LETTERS = read();

  private final double pen;
  private final double gap;
  private final double scale;

  /** Creates one weight of the font, with a stroke width in the units of {@code lettering.txt}. */
  Lettering(double pen) {
    this.pen = pen;
    gap = pen + 1.7;
    scale = Typeface.CAPITAL / (14 + pen);
  }

  private static Map<Character, Letter> read() {
    Map<Character, Letter> letters = new HashMap<>();
    try (InputStream in = Lettering.class.getResourceAsStream("lettering.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n", 0)) {
        Deque<String> words = new ArrayDeque<>(List.of(line.strip().split(" ", 0)));
        letters.put(words.remove().charAt(0), new Letter(number(words), path(words)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    letters.put(' ', new Letter(SPACE, new Path2D.Double()));
    return letters;
  }

  boolean canWrite(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!LETTERS.containsKey(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the width of a line at a size of 1. */
  double width(String text) {
    double width = 0;
    for (int i = 0; i < text.length(); i++) {
      width += advance(text, i);
    }
    return width * scale;
  }

  void write(Surface surface, String text, double size, int x, int baseline) {
    double unit = size * scale;
    AffineTransform place = new AffineTransform(unit, 0, 0, -unit, x, baseline);
    place.translate(gap / 2, pen / 2);
    Path2D line = new Path2D.Double();
    for (int i = 0; i < text.length(); i++) {
      line.append(letter(text, i).path().getPathIterator(place), false);
      place.translate(advance(text, i), 0);
    }
    surface.graphics.setStroke(
        new BasicStroke((float) (pen * unit), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    surface.graphics.draw(line);
  }

  private static Letter letter(String text, int index) {
    return Objects.requireNonNull(LETTERS.get(text.charAt(index)));
  }

  /**
   * Returns a letter's advance width, with kerning: a short letter moves in under a T, Y, F, P, V
   * or W.
   */
  private double advance(String text, int index) {
    boolean tucks =
        index + 1 < text.length() && "Aacdegmnopqrsuvwy.,".indexOf(text.charAt(index + 1)) >= 0;
    char letter = text.charAt(index);
    double tuck = "TY".indexOf(letter) >= 0 ? 2 : "FPVW".indexOf(letter) >= 0 ? 0.8 : 0;
    return letter(text, index).width() + gap - (tucks ? tuck : 0);
  }

  private static Path2D path(Deque<String> words) {
    Path2D path = new Path2D.Double();
    while (!words.isEmpty()) {
      String step = words.remove();
      double x = number(words);
      double y = number(words);
      switch (step) {
        case "M" -> path.moveTo(x, y);
        case "L" -> path.lineTo(x, y);
        case "C" -> path.curveTo(x, y, number(words), number(words), number(words), number(words));
        case "H", "V" -> turn(path, x, y, step.equals("H"));
        case "O" -> ring(path, x, y, number(words), number(words));
        case "D" -> ring(path, x - DOT / 2, y - DOT / 2, DOT, DOT);
        default -> throw new IllegalStateException("lettering.txt has no step " + step);
      }
    }
    return path;
  }

  private static void ring(Path2D path, double x, double y, double width, double height) {
    path.moveTo(x, y + height / 2);
    turn(path, x + width / 2, y + height, false);
    turn(path, x + width, y + height / 2, true);
    turn(path, x + width / 2, y, false);
    turn(path, x, y + height / 2, true);
  }

  private static void turn(Path2D path, double x, double y, boolean setsOffLevel) {
    double fromX = path.getCurrentPoint().getX();
    double fromY = path.getCurrentPoint().getY();
    double across = (x - fromX) * BULGE;
    double up = (y - fromY) * BULGE;
    if (setsOffLevel) {
      path.curveTo(fromX + across, fromY, x, y - up, x, y);
    } else {
      path.curveTo(fromX, fromY + up, x - across, y, x, y);
    }
  }

  private static double number(Deque<String> words) {
    return Double.parseDouble(words.remove());
  }
}
