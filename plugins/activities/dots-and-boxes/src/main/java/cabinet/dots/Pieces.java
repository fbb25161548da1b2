package cabinet.dots;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.dots.rules.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The sprites of a board whose dots are {@code pitch} units apart. Each starts at the unit of its
 * top-left dot, and has a glyph form for each scale of a terminal so that lines meet their dots.
 */
final class Pieces {
  private static final int SCALES = 6;

  /** How an edge looks: its width as a share of the pitch, and its glyphs across and down. */
  enum Stroke {
    FREE(0.022, "··", ".."),
    DRAWN(0.11, "━┃", "-|"),
    LAST(0.11, "═║", "=H");

    private final double width;
    private final String glyphs;
    private final String plain;

    Stroke(double width, String glyphs, String plain) {
      this.width = width;
      this.glyphs = glyphs;
      this.plain = plain;
    }
  }

  private final int pitch;

  Pieces(int pitch) {
    this.pitch = pitch;
  }

  static Colour colour(Player player) {
    return player == Player.ONE ? Colour.CYAN : Colour.ORANGE;
  }

  /** Returns a dot, one unit square. */
  Sprite dot() {
    Box disc = Box.around(new Point(0.5, 0.5), thick(0.19), thick(0.19));
    Sprite dot =
        Sprite.of(
            Shape.oval(disc, Colour.TEXT).fadingTo(Colour.MUTED),
            Shape.oval(disc.inset(-thick(0.012)), Colour.STAGE).outline(thick(0.026)));
    for (int scale = 1; scale <= SCALES; scale++) {
      Cells cells = new Cells(1, 1, scale);
      cells.fill(cells.dotRow(0), cells.dotCol(0), 1, 1, '●', '+');
      dot = dot.or(cells.in(Colour.TEXT));
    }
    return dot;
  }

  /** Returns an edge, as long as the pitch and both its dots. */
  Sprite edge(boolean horizontal, Stroke stroke, Colour colour) {
    double width = thick(stroke.width);
    List<Shape> shapes = new ArrayList<>();
    if (stroke == Stroke.LAST) {
      shapes.add(line(horizontal, 0.12, width * 2, colour.alpha(0.3)));
    }
    shapes.add(line(horizontal, stroke == Stroke.FREE ? 0.22 : 0, width, colour));
    if (stroke == Stroke.LAST) {
      shapes.add(line(horizontal, 0.2, width * 0.32, Colour.WHITE));
    }
    int across = horizontal ? pitch + 1 : 1;
    int down = horizontal ? 1 : pitch + 1;
    Sprite edge = Sprite.of(across, down, shapes);
    if (stroke == Stroke.FREE) {
      // On a shrunken board an edge is one pixel, so a free one would pass for a drawn one.
      edge = edge.or(Glyphs.NONE);
    }
    for (int scale = 1; scale <= SCALES; scale++) {
      Cells cells = new Cells(across, down, scale);
      int row = cells.dotRow(0);
      int col = cells.dotCol(0);
      if (horizontal) {
        int step = stroke == Stroke.FREE ? 2 : 1;
        for (int at = col + step; at < cells.dotCol(pitch); at += step) {
          cells.fill(row, at, 1, 1, stroke.glyphs.charAt(0), stroke.plain.charAt(0));
        }
      } else {
        cells.fill(
            row + 1, col, pitch * scale - 1, 1, stroke.glyphs.charAt(1), stroke.plain.charAt(1));
      }
      edge = edge.or(cells.in(colour));
    }
    return edge;
  }

  /** Returns a captured box as shapes, with the units of its four dots. */
  Sprite box(Player owner) {
    Colour colour = colour(owner);
    Box face = new Box(0.5, 0.5, pitch, pitch).inset(thick(0.12));
    Shape ground =
        Shape.rect(face, colour.alpha(0.42)).fadingTo(colour.alpha(0.2)).rounded(pitch * 0.1);
    Shape number = emblem(owner, Box.around(face.centre(), pitch * 0.36, pitch * 0.36));
    // A terminal shows these shapes only where the board is too small for the label.
    String[] blank = Collections.nCopies(pitch + 1, " ").toArray(new String[0]);
    return Sprite.of(pitch + 1, pitch + 1, List.of(ground, number)).or(Glyphs.of(colour, blank));
  }

  /** Returns a captured box as characters, for the cells between its edges. */
  static Sprite label(Player owner) {
    return Sprite.of().or(Glyphs.of(Colour.BLACK, String.valueOf(mark(owner))).on(colour(owner)));
  }

  static char mark(Player owner) {
    return Character.forDigit(owner.number(), 10);
  }

  /** Draws the player's number, in strokes that match the edges. */
  private static Shape emblem(Player owner, Box box) {
    double[] path =
        owner == Player.ONE
            ? new double[] {.3, .2, .58, 0, .58, 1}
            : new double[] {
              .2, .2, .27, .08, .38, .015, .5, 0, .62, .015, .73, .08, .79, .19, .79, .32, .72, .46,
              .2, 1, .82, 1
            };
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < path.length; i += 2) {
      points.add(new Point(box.x() + path[i] * box.width(), box.y() + path[i + 1] * box.height()));
    }
    return Shape.line(points, box.width() * 0.19, colour(owner));
  }

  private Shape line(boolean horizontal, double gap, double width, Colour colour) {
    double from = 0.5 + gap * pitch;
    double to = 0.5 + (1 - gap) * pitch;
    return horizontal
        ? Shape.line(from, 0.5, to, 0.5, width, colour)
        : Shape.line(0.5, from, 0.5, to, width, colour);
  }

  /** Returns a share of the pitch, but never so much that a dot would outgrow its unit. */
  private double thick(double share) {
    return share * Math.min(pitch, 4);
  }
}
