package cabinet.awt.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The characters of Cabinet's own font.
 *
 * <p>Each line of {@code lettering.txt} is a character, its width, and the path of a round pen. The
 * y axis points up from the baseline; small letters reach 9.6 and capitals 14. The steps are:
 *
 * <ul>
 *   <li>{@code M x y} moves, {@code L x y} draws a line, and {@code C} with three points a curve;
 *   <li>{@code H x y} and {@code V x y} draw a quarter turn that sets off level, or upright;
 *   <li>{@code O x y width height} draws a ring, and {@code D x y} a dot.
 * </ul>
 *
 * <p>A path that starts with {@code F} is filled instead. An accented letter is put together from
 * its parts. An accent's line starts with a dotted circle, and its path is centred on x = 0. One
 * that goes above a letter stands on y = 0, and one that goes below hangs from it.
 */
final class Letters {
  private static final double SPACE = 1.4;
  private static final double DOT = 0.5;

  /** The room between the top of a letter and its accent. */
  private static final double ACCENT_GAP = 3.5;

  /**
   * The Bézier control distance for a quarter turn. It is a little more than a circle's 0.55, which
   * makes round letters fuller.
   */
  private static final double BULGE = 0.58;

  /** The form of one character, which is stroked with the pen unless it is solid. */
  record Letter(double width, Path path, boolean solid) {}

  private static final Map<Character, Letter> ACCENTS = new HashMap<>();
  private static final Map<Character, Letter> LETTERS = read();
  private static final Letter MISSING = Objects.requireNonNull(LETTERS.get('▯'));

  private Letters() {}

  private static Map<Character, Letter> read() {
    Map<Character, Letter> letters = new ConcurrentHashMap<>();
    try (InputStream in = Letters.class.getResourceAsStream("lettering.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n", 0)) {
        Deque<String> words = new ArrayDeque<>(List.of(line.strip().split(" ", 0)));
        String name = words.remove();
        double width = number(words);
        boolean solid = words.remove("F");
        (name.length() > 1 ? ACCENTS : letters)
            .put(name.charAt(name.length() - 1), new Letter(width, path(words), solid));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    letters.put(' ', new Letter(SPACE, new Path(), false));
    letters.put('\u00A0', letters.get(' '));
    return letters;
  }

  static boolean has(char character) {
    return find(character) != null;
  }

  /** Returns the form of a character, which is an empty box if the font lacks it. */
  static Letter of(char character) {
    Letter letter = find(character);
    return letter == null ? MISSING : letter;
  }

  private static @Nullable Letter find(char character) {
    Letter letter = LETTERS.get(character);
    if (letter == null) {
      letter = accented(Normalizer.normalize(String.valueOf(character), Normalizer.Form.NFD));
      if (letter != null) {
        LETTERS.put(character, letter);
      }
    }
    return letter;
  }

  /** Puts a letter together with the accents that follow it, if the font has them all. */
  private static @Nullable Letter accented(String parts) {
    char bare = parts.charAt(0);
    Letter base =
        LETTERS.get(bare == 'i' && isAbove(parts.charAt(parts.length() - 1)) ? 'ı' : bare);
    if (base == null) {
      return null;
    }
    Path path = new Path();
    path.append(base.path, new PixelTransform(0, 0, 1, 1));
    for (int i = 1; i < parts.length(); i++) {
      Letter accent = ACCENTS.get(parts.charAt(i));
      if (accent == null) {
        return null;
      }
      double up = isAbove(parts.charAt(i)) ? path.greatestY() + ACCENT_GAP : 0;
      // There is little room over a capital.
      boolean squeezed = up > 15;
      path.append(
          accent.path,
          new PixelTransform(base.width / 2, squeezed ? up - 0.3 : up, 1, squeezed ? 0.7 : 1));
    }
    return new Letter(base.width, path, false);
  }

  /** Unicode has the accents that go above a letter first. */
  private static boolean isAbove(char accent) {
    return accent < '\u0315';
  }

  private static Path path(Deque<String> words) {
    Path path = new Path();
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

  private static void ring(Path path, double x, double y, double width, double height) {
    path.moveTo(x, y + height / 2);
    turn(path, x + width / 2, y + height, false);
    turn(path, x + width, y + height / 2, true);
    turn(path, x + width / 2, y, false);
    turn(path, x, y + height / 2, true);
  }

  private static void turn(Path path, double x, double y, boolean setsOffLevel) {
    path.turnTo(x, y, setsOffLevel, BULGE);
  }

  private static double number(Deque<String> words) {
    return Double.parseDouble(words.remove());
  }
}
