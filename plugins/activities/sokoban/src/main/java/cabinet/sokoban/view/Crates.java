package cabinet.sokoban.view;

import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The boxes. Each state has its own mark as well as its own colour. */
final class Crates {
  static final Colour PINE = Colour.rgb(0xE8B064);
  static final Colour PACKED_PAINT = Colour.rgb(0x68CC8C);
  private static final Colour DEAD_PAINT = Colour.rgb(0xEE7078);
  private static final Colour CHOSEN_PAINT = Colour.rgb(0x9DB2FF);
  private static final int PLANKS = 4;

  static final Sprite LOOSE = crate(PINE, List.of(), "[]", "$$", "┏━━┓", "┗━━┛", "╲╲");

  static final Sprite PACKED =
      crate(
          PACKED_PAINT,
          List.of(
              badge(PACKED_PAINT),
              Shape.line(
                  List.of(new Point(0.39, 0.46), new Point(0.47, 0.54), new Point(0.62, 0.37)),
                  0.07,
                  Colour.WHITE)),
          "**",
          "**",
          "╔══╗",
          "╚══╝",
          "**");

  static final Sprite DEAD =
      crate(
          DEAD_PAINT,
          List.of(
              badge(DEAD_PAINT),
              Shape.line(0.41, 0.37, 0.59, 0.55, 0.07, Colour.WHITE),
              Shape.line(0.59, 0.37, 0.41, 0.55, 0.07, Colour.WHITE)),
          "><",
          "XX",
          "┏╲╱┓",
          "┗╱╲┛",
          "><");

  static final Sprite CHOSEN =
      crate(
          CHOSEN_PAINT,
          List.of(Shape.rect(0.04, 0.03, 0.92, 0.93, Colour.TEXT).rounded(0.11).outline(0.05)),
          "{}",
          "{}",
          "▛▀▀▜",
          "▙▄▄▟",
          "{}");

  private Crates() {}

  private static Shape badge(Colour paint) {
    return Shape.oval(0.28, 0.24, 0.44, 0.44, paint.darker(0.5));
  }

  /**
   * A crate of planks in a braced frame. Its glyph forms are a pair of characters; a lid and a base
   * four wide; and those stretched round a mark.
   */
  private static Sprite crate(
      Colour paint,
      List<Shape> extras,
      String pair,
      String plain,
      String lid,
      String base,
      String mark) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.rect(0.05, 0.12, 0.92, 0.87, Colour.BLACK.alpha(0.28)).rounded(0.1));
    shapes.add(Shape.rect(0.06, 0.1, 0.88, 0.85, paint.darker(0.42)).rounded(0.08));
    shapes.add(
        Shape.rect(0.06, 0.05, 0.88, 0.82, paint.lighter(0.14)).fadingTo(paint).rounded(0.08));
    shapes.add(Shape.rect(0.18, 0.16, 0.64, 0.6, paint.darker(0.5)));
    double plank = 0.62 / PLANKS;
    for (int i = 0; i < PLANKS; i++) {
      Colour shade = paint.darker(i % 2 == 0 ? 0.16 : 0.22);
      shapes.add(Shape.rect(0.2 + i * plank, 0.19, plank - 0.02, 0.56, shade));
    }
    shapes.add(Shape.line(0.22, 0.74, 0.79, 0.21, 0.14, paint.darker(0.45)));
    shapes.add(Shape.line(0.18, 0.76, 0.82, 0.16, 0.12, paint.lighter(0.06)));
    for (int i = 0; i < 4; i++) {
      shapes.add(
          Shape.oval(
              i % 2 == 0 ? 0.1 : 0.855, i < 2 ? 0.09 : 0.785, 0.045, 0.045, paint.darker(0.5)));
    }
    shapes.addAll(extras);
    Colour ink = paint.darker(0.62);
    return Sprite.of(1, 1, shapes)
        .or(Glyphs.of(ink, pair).on(paint).plain(plain))
        .or(Glyphs.of(ink, lid, base).on(paint).plain("[" + plain + "]", "[" + plain + "]"))
        .or(
            Glyphs.of(ink, "┏━━━━┓", "┃ " + mark + " ┃", "┗━━━━┛")
                .on(paint)
                .plain("+----+", "| " + plain + " |", "+----+"));
  }
}
