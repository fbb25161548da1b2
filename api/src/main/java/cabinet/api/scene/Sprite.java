package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * A small picture in two forms: shapes for a window, and glyphs for a terminal. Keep it in a
 * constant, since renderers cache it, and place it with {@link #at}.
 *
 * <pre>{@code
 * static final Sprite COIN =
 *     Sprite.of(Shape.oval(0.1, 0.1, 0.8, 0.8, Colour.YELLOW)).or(Glyphs.of(Colour.YELLOW, "()"));
 * }</pre>
 *
 * <p>A terminal uses the largest glyph form that fits the tile's cells, and draws the shapes in
 * half blocks if there is none.
 */
public final class Sprite extends Value {
  private final double width;
  private final double height;
  private final List<Shape> shapes;
  private final List<Glyphs> glyphs;

  private Sprite(double width, double height, List<Shape> shapes, List<Glyphs> glyphs) {
    this.width = width;
    this.height = height;
    this.shapes = List.copyOf(shapes);
    this.glyphs = List.copyOf(glyphs);
  }

  /** Returns a picture whose shapes lie in a square from 0 to 1. */
  public static Sprite of(Shape... shapes) {
    return of(1, 1, List.of(shapes));
  }

  /** Returns a picture whose shapes lie in a frame of this size. */
  public static Sprite of(double width, double height, List<Shape> shapes) {
    return new Sprite(width, height, shapes, List.of());
  }

  /** Returns a rounded, bevelled block: the piece that grid games are made of. */
  public static Sprite block(Colour colour) {
    return of(
            Shape.rect(0.04, 0.04, 0.92, 0.92, colour.darker(0.32)).rounded(0.18),
            Shape.rect(0.04, 0.04, 0.92, 0.82, colour.lighter(0.16)).fadingTo(colour).rounded(0.18),
            Shape.rect(0.17, 0.13, 0.66, 0.13, Colour.WHITE.alpha(0.3)).rounded(0.065))
        .or(Glyphs.of(colour, "  ").on(colour).plain("[]").repeated());
  }

  /** Returns it with one more glyph form. */
  public Sprite or(Glyphs form) {
    List<Glyphs> forms = new ArrayList<>(glyphs);
    forms.add(form);
    return new Sprite(width, height, shapes, forms);
  }

  /** Returns it with its shapes turned clockwise. The glyphs stay as they are. */
  public Sprite turned(int quarterTurns) {
    if (Math.floorMod(quarterTurns, 4) == 0) {
      return this;
    }
    List<Shape> turned = new ArrayList<>();
    for (Shape shape : shapes) {
      turned.add(shape.turned(height));
    }
    double turnedWidth = height;
    double turnedHeight = width;
    return new Sprite(turnedWidth, turnedHeight, turned, glyphs).turned(quarterTurns - 1);
  }

  /** Returns a node that shows it stretched over a box. */
  public Tile at(Box box) {
    return new Tile(this, box, "", 0);
  }

  /** Returns the width of the frame that its shapes lie in. */
  public double width() {
    return width;
  }

  /** Returns the height of the frame that its shapes lie in. */
  public double height() {
    return height;
  }

  /** Returns its shapes, from back to front. */
  public List<Shape> shapes() {
    return shapes;
  }

  /** Returns its glyph forms. */
  public List<Glyphs> glyphs() {
    return glyphs;
  }

  @Override
  Object[] parts() {
    return new Object[] {width, height, shapes, glyphs};
  }
}
