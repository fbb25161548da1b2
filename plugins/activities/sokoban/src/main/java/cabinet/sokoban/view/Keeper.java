package cabinet.sokoban.view;

import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.sokoban.rules.Step;
import java.util.ArrayList;
import java.util.List;

/** The keeper, in overalls and a cap, facing the way he last stepped. */
final class Keeper {
  private static final Colour SKIN = Colour.rgb(0xF8CBA6);
  static final Colour DENIM = Colour.rgb(0x4C86E8);
  private static final Colour SHIRT = Colour.rgb(0xF1F3FA);
  private static final Colour CAP = Colour.rgb(0x35BFD4);
  private static final Colour CAP_ON_GOAL = Colour.rgb(0x3FD6A8);
  private static final Colour HAIR = Colour.rgb(0x6B4230);
  private static final Colour DARK = Colour.rgb(0x23263A);

  /** By step: two layers on the floor, then two on a goal. */
  private static final List<List<Sprite>> LAYERS = all();

  private Keeper() {}

  /** Sprites to stack on one square. A glyph form has one ink, so his face is a second layer. */
  static List<Sprite> layers(Step facing, boolean onGoal) {
    return LAYERS.get(2 * Step.ALL.indexOf(facing) + (onGoal ? 1 : 0));
  }

  private static List<List<Sprite>> all() {
    List<List<Sprite>> all = new ArrayList<>();
    for (Step facing : Step.ALL) {
      all.add(List.of(figure(facing, '@', CAP), face(facing)));
      all.add(List.of(figure(facing, '+', CAP_ON_GOAL), face(facing)));
    }
    return List.copyOf(all);
  }

  private static Sprite figure(Step facing, char symbol, Colour cap) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.oval(0.2, 0.84, 0.6, 0.14, Colour.BLACK.alpha(0.3)));
    if (facing.cols() == 0) {
      addFrontOrBack(shapes, facing == Step.DOWN);
    } else {
      addProfile(shapes, facing.cols());
    }
    String pair =
        switch (facing) {
          case LEFT -> "<" + symbol;
          case UP -> symbol + "^";
          case RIGHT -> symbol + ">";
          case DOWN -> symbol + "v";
        };
    String plainCap = "/" + symbol + symbol + "\\";
    return Sprite.of(1, 1, shapes)
        .or(Glyphs.of(DARK, pair).on(cap))
        .or(Glyphs.of(cap, "████", "    ").on(SKIN).plain(plainCap, "    "))
        .or(
            Glyphs.of(cap, "██████", "      ", "▄████▄")
                .on(SKIN)
                .plain(" " + plainCap, "      ", " /||\\"));
  }

  private static Sprite face(Step facing) {
    return switch (facing) {
      case LEFT -> face("•• ▜", "● ● ▐█", "<o )");
      case UP -> face("▜██▛", "▜████▛", "(^^)");
      case RIGHT -> face("▛ ••", "█▌ ● ●", "( o>");
      case DOWN -> face("▘••▝", "▌●  ●▐", "(oo)");
    };
  }

  private static Sprite face(String small, String large, String plain) {
    return Sprite.of()
        .or(Glyphs.NONE)
        .or(Glyphs.of(HAIR, "", small).plain("", plain))
        .or(Glyphs.of(HAIR, "", large, "").plain("", " " + plain + " ", ""));
  }

  private static void addFrontOrBack(List<Shape> shapes, boolean front) {
    for (int side = -1; side <= 1; side += 2) {
      shapes.add(block(0.5 + side * 0.1, 0.82, 0.17, 0.11, DARK.lighter(0.1), 0.05));
      shapes.add(Shape.line(0.5 + side * 0.18, 0.57, 0.5 + side * 0.26, 0.68, 0.11, SHIRT));
      shapes.add(disc(0.5 + side * 0.275, 0.715, 0.115, SKIN));
    }
    shapes.add(block(0.5, 0.51, 0.4, 0.22, SHIRT, 0.08));
    shapes.add(block(0.5, 0.63, 0.4, 0.23, DENIM, 0.06).fadingTo(DENIM.darker(0.2)));
    shapes.add(block(0.5, 0.18, 0.48, 0.38, front ? SKIN : HAIR, 0.18));
    shapes.add(block(0.5, 0.05, 0.5, front ? 0.23 : 0.3, CAP.lighter(0.15), 0.13).fadingTo(CAP));
    for (int side = -1; side <= 1; side += 2) {
      shapes.add(block(0.5 + side * 0.11, 0.555, 0.06, 0.1, DENIM, 0));
      if (front) {
        shapes.add(block(0.5 + side * 0.095, 0.345, 0.055, 0.085, DARK, 0.027));
        shapes.add(disc(0.5 + side * 0.16, 0.46, 0.06, Colour.rgb(0xF09A8C)));
      }
    }
    if (front) {
      shapes.add(block(0.5, 0.22, 0.58, 0.085, CAP.darker(0.25), 0.042));
      shapes.add(block(0.5, 0.475, 0.09, 0.025, HAIR, 0.012));
    }
  }

  /** The way is 1 for right and -1 for left. His arm is out, ready to push. */
  private static void addProfile(List<Shape> shapes, int way) {
    shapes.add(block(0.5 - way * 0.12, 0.82, 0.19, 0.11, DARK.lighter(0.1), 0.05));
    shapes.add(block(0.5 + way * 0.1, 0.82, 0.21, 0.11, DARK.lighter(0.1), 0.05));
    shapes.add(block(0.5 - way * 0.01, 0.51, 0.32, 0.22, SHIRT.darker(0.08), 0.08));
    shapes.add(block(0.5 - way * 0.01, 0.64, 0.33, 0.22, DENIM, 0.06).fadingTo(DENIM.darker(0.2)));
    shapes.add(Shape.line(0.5, 0.62, 0.5 + way * 0.26, 0.63, 0.11, SHIRT));
    shapes.add(disc(0.5 + way * 0.33, 0.62, 0.125, SKIN));
    shapes.add(block(0.5 - way * 0.04, 0.18, 0.4, 0.34, HAIR, 0.15));
    shapes.add(block(0.5 + way * 0.06, 0.2, 0.36, 0.36, SKIN, 0.16));
    shapes.add(disc(0.5 + way * 0.25, 0.43, 0.085, SKIN));
    shapes.add(block(0.5 + way * 0.14, 0.335, 0.055, 0.085, DARK, 0.027));
    shapes.add(block(0.5, 0.05, 0.48, 0.24, CAP.lighter(0.15), 0.13).fadingTo(CAP));
    shapes.add(block(0.5 + way * 0.07, 0.22, 0.62, 0.075, CAP.darker(0.25), 0.037));
  }

  private static Shape block(
      double centre, double top, double width, double height, Colour colour, double radius) {
    return Shape.rect(centre - width / 2, top, width, height, colour).rounded(radius);
  }

  private static Shape disc(double x, double y, double size, Colour colour) {
    return Shape.oval(x - size / 2, y - size / 2, size, size, colour);
  }
}
