package cabinet.rpssl;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The picture of each play: shapes on a 10 × 10 frame, 8 × 8 pixels, and four lines of ASCII. */
final class Symbols {
  private static final int SCALES = 4;

  private static final Sprite ROCK =
      symbol(
          Play.ROCK,
          "...###.. ..#####. .###.### .##.#### ######## #####.## ####.### .######.",
          List.of("   __   ", " /  \\ \\ ", "/ .  \\ \\", "\\____/_/"),
          Shape.oval(0.8, 8.1, 8.6, 1.3, Colour.BLACK.alpha(0.25)),
          polygon(
              Colour.BROWN,
              .6,
              6.6,
              1.6,
              3.2,
              4.2,
              1.2,
              7.2,
              1.7,
              9.3,
              4.8,
              9,
              7.6,
              6.8,
              8.9,
              2.4,
              8.7),
          polygon(Colour.BROWN.lighter(0.3), 1.6, 3.2, 4.2, 1.2, 7.2, 1.7, 6.3, 4, 3.5, 4.7),
          polygon(Colour.BROWN.darker(0.18), 7.2, 1.7, 9.3, 4.8, 9, 7.6, 7, 6.6, 6.3, 4),
          polygon(Colour.BROWN.darker(0.36), 9, 7.6, 6.8, 8.9, 2.4, 8.7, 3.8, 7.4, 7, 6.6),
          polygon(Colour.BROWN.darker(0.1), .6, 6.6, 1.6, 3.2, 3.5, 4.7, 3.8, 7.4, 2.4, 8.7));

  private static final Sprite PAPER =
      symbol(
          Play.PAPER,
          ".####... .#####.. .######. .#....#. .######. .#....#. .######. .######.",
          List.of(" .---.  ", " |-- |\\ ", " |--- | ", " '----' "),
          polygon(Colour.BLUE.darker(0.1), 2.3, 1.4, 6.5, 1.4, 8.7, 3.5, 8.7, 9.5, 2.3, 9.5),
          polygon(Colour.BLUE.lighter(0.82), 1.6, .7, 5.9, .7, 8.1, 2.9, 8.1, 8.9, 1.6, 8.9),
          polygon(Colour.BLUE.lighter(0.35), 5.9, .7, 8.1, 2.9, 5.9, 2.9),
          line(0.36, Colour.BLUE, 2.8, 2.9, 4.7, 2.9),
          line(0.36, Colour.BLUE, 2.8, 4.4, 6.9, 4.4),
          line(0.36, Colour.BLUE, 2.8, 5.9, 6.9, 5.9),
          line(0.36, Colour.BLUE, 2.8, 7.4, 5.6, 7.4));

  private static final Sprite SCISSORS =
      symbol(
          Play.SCISSORS,
          "#......# .#....#. ..#..#.. ...##... ...##... ###..### #.#..#.# ###..###",
          List.of(" \\    / ", "  \\  /  ", "   ><   ", " (_)(_) "),
          polygon(Colour.MUTED.darker(0.12), 8, .4, 7.7, 2.4, 4.3, 7, 3.5, 6.4, 4.5, 4.2),
          polygon(Colour.MUTED.lighter(0.4), 2, .4, 2.3, 2.4, 5.7, 7, 6.5, 6.4, 5.5, 4.2),
          Shape.oval(1.4, 6.3, 2.8, 2.8, Colour.RED.darker(0.12)).outline(0.8),
          Shape.oval(5.8, 6.3, 2.8, 2.8, Colour.RED).outline(0.8),
          Shape.oval(4.6, 4.6, 0.8, 0.8, Colour.RED.darker(0.25)));

  private static final Sprite SPOCK =
      symbol(
          Play.SPOCK,
          "..#..#.. .##..##. .##..##. .##..##. .#####.# .####### .######. ..####..",
          List.of(" \\\\  // ", "  \\\\//  ", "  |  |/ ", "  \\__/  "),
          line(1.05, Colour.YELLOW, 2.9, 5.8, 1.4, 2.3),
          line(1.1, Colour.YELLOW, 4, 5.4, 2.3, 1.3),
          line(1.1, Colour.YELLOW, 5, 5.4, 6.1, 1),
          line(1.1, Colour.YELLOW, 6.1, 5.8, 7.2, 1.6),
          line(1.2, Colour.YELLOW, 6, 7.6, 7.6, 6.7, 8.8, 5.4),
          Shape.rect(2.35, 4.8, 4.35, 4, Colour.YELLOW).rounded(1.3),
          line(0.14, Colour.YELLOW.darker(0.35), 3.2, 4.9, 2.05, 2.15),
          line(0.14, Colour.YELLOW.darker(0.35), 5.75, 4.9, 6.55, 1.7),
          line(0.16, Colour.YELLOW.darker(0.25), 5.9, 6.4, 5.1, 6.9, 4.8, 7.7),
          Shape.rect(2.6, 8.4, 3.9, 1.3, Colour.BLUE).rounded(0.3));

  private static final Sprite LIZARD =
      symbol(
          Play.LIZARD,
          "...##... #..##..# .######. ...##... .######. #..##..# ...#..#. ....##..",
          List.of("   ()   ", " -.||.- ", " -'||'- ", "   \\_/  "),
          line(0.6, Colour.GREEN.darker(0.2), 2.3, 2.3, 2.9, 3.7, 4.8, 3.7, 6.7, 3.9, 7.6, 2.7),
          line(0.6, Colour.GREEN.darker(0.2), 1.8, 7.3, 2.6, 5.9, 4.6, 6.1, 6.4, 5.7, 7.4, 6.7),
          Shape.star(new Box(1.5, 1.4, 1.5, 1.5), Colour.GREEN.darker(0.2)),
          Shape.star(new Box(6.9, 1.8, 1.5, 1.5), Colour.GREEN.darker(0.2)),
          Shape.star(new Box(1, 6.6, 1.5, 1.5), Colour.GREEN.darker(0.2)),
          Shape.star(new Box(6.8, 6.1, 1.5, 1.5), Colour.GREEN.darker(0.2)),
          line(0.5, Colour.GREEN, 4.9, 8.6, 5.7, 9.3, 6.8, 9.45, 7.7, 9.1, 8.1, 8.4),
          line(0.95, Colour.GREEN, 4.6, 6.4, 4.5, 7.5, 4.9, 8.5, 5.5, 9),
          Shape.oval(3.7, 2.6, 2.1, 4.6, Colour.GREEN),
          Shape.oval(3.85, 0.2, 2.1, 2.9, Colour.GREEN),
          Shape.oval(3.8, 1, 0.65, 0.65, Colour.GREEN.darker(0.8)),
          Shape.oval(5.35, 1, 0.65, 0.65, Colour.GREEN.darker(0.8)),
          Shape.oval(4.5, 3.6, 0.6, 0.6, Colour.GREEN.lighter(0.55)),
          Shape.oval(4.4, 4.7, 0.7, 0.7, Colour.GREEN.lighter(0.55)),
          Shape.oval(4.4, 5.9, 0.5, 0.5, Colour.GREEN.lighter(0.55)));

  private Symbols() {}

  static Sprite of(Play play) {
    return switch (play) {
      case ROCK -> ROCK;
      case PAPER -> PAPER;
      case SCISSORS -> SCISSORS;
      case SPOCK -> SPOCK;
      case LIZARD -> LIZARD;
    };
  }

  static Colour colour(Play play) {
    return switch (play) {
      case ROCK -> Colour.BROWN;
      case PAPER -> Colour.BLUE;
      case SCISSORS -> Colour.RED;
      case SPOCK -> Colour.YELLOW;
      case LIZARD -> Colour.GREEN;
    };
  }

  private static Sprite symbol(Play play, String pixels, List<String> ascii, Shape... shapes) {
    Sprite sprite = Sprite.of(10, 10, List.of(shapes));
    for (int scale = 1; scale <= SCALES; scale++) {
      String[] rows = halfBlocks(pixels.split(" ", -1), scale);
      sprite = sprite.or(Glyphs.of(colour(play), rows).plain(ascii.toArray(new String[0])));
    }
    return sprite;
  }

  private static String[] halfBlocks(String[] pixels, int scale) {
    String[] rows = new String[pixels.length * scale / 2];
    for (int row = 0; row < rows.length; row++) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < pixels[0].length() * scale; col++) {
        int upper = pixels[2 * row / scale].charAt(col / scale) == '#' ? 1 : 0;
        int lower = pixels[(2 * row + 1) / scale].charAt(col / scale) == '#' ? 2 : 0;
        line.append(" ▀▄█".charAt(upper + lower));
      }
      rows[row] = line.toString();
    }
    return rows;
  }

  private static Shape polygon(Colour colour, double... path) {
    return Shape.polygon(points(path), colour);
  }

  private static Shape line(double width, Colour colour, double... path) {
    return Shape.line(points(path), width, colour);
  }

  private static List<Point> points(double... path) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < path.length; i += 2) {
      points.add(new Point(path[i], path[i + 1]));
    }
    return points;
  }
}
