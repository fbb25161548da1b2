package cabinet.awt.look;

import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text.Align;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one card of the grid as an arcade machine: a lit sign, a screen and a deck. */
final class PosterView {
  private static final double SIGN = 32;
  private static final double DECK = 28;
  private static final double BAR = 5;

  /** The height of a card without its screen. */
  static final double TRIM = SIGN + DECK;

  private PosterView() {}

  static void draw(
      DrawContext context,
      NodeView nodes,
      Menu.Row row,
      Menu.Poster poster,
      Colour hue,
      boolean selected,
      Box box) {
    boolean hovered = context.isHovered(row.action());
    if (selected) {
      context.fill(box.inset(-7), Spacing.MEDIUM + 7, hue.alpha(0.22));
      context.fill(box.inset(-3), Spacing.MEDIUM + 3, hue);
    }
    context.fill(box, Spacing.MEDIUM, Colour.SURFACE);
    if (selected) {
      context.fill(Spacing.strip(box, 0, SIGN).inset(-1), Spacing.SMALL, hue);
      context.fill(Spacing.strip(box, SIGN / 2, SIGN), 0, hue);
    } else {
      context.add(Shape.rect(box, hue.alpha(0.26)).fadingTo(hue.alpha(0)).rounded(Spacing.MEDIUM));
      context.edge(box, Spacing.MEDIUM, hovered ? 2 : 1, hovered ? Colour.TEXT : hue.alpha(0.45));
    }
    Box sign = Spacing.narrowed(Spacing.strip(box, 0, SIGN), Spacing.SMALL);
    Colour onHue = context.isBright(hue) ? Colour.BLACK.lighter(0.08) : Colour.WHITE;
    name(context, row.label(), sign, selected ? onHue : context.isLight() ? Colour.TEXT : hue);

    Box screen = Spacing.strip(box, SIGN, box.height() - TRIM);
    screen = selected ? screen : Spacing.narrowed(screen, 2);
    context.fill(screen, 0, Colour.STAGE);
    picture(context, nodes, poster.picture(), screen.inset(selected ? 6 : Spacing.TIGHT));
    badge(context, poster.badge(), screen);
    if (poster.progress() >= 0) {
      Box bar = Spacing.strip(screen, screen.height() - 1, BAR);
      context.fill(bar, 0, Colour.LINE);
      context.fill(Spacing.left(bar, bar.width() * Math.min(1, poster.progress())), 0, Colour.GOOD);
    }
    Box deck = Spacing.narrowed(Spacing.strip(box, box.height() - DECK + 1, DECK), Spacing.SMALL);
    if (!row.value().isEmpty()) {
      context.text(row.value(), deck, TextStyle.STRONG, row.colour(), Align.CENTRE);
    } else if (selected) {
      context.text("▶ Play", deck, TextStyle.STRONG, Colour.TEXT, Align.CENTRE);
    } else {
      controls(context, hue, deck.centre());
    }
    context.hotspot(box, row.action());
  }

  /** Writes a name, on two lines if it is too long for one. */
  private static void name(DrawContext context, String name, Box sign, Colour ink) {
    if (TextStyle.CHOICE.width(name) * 0.8 <= sign.width()) {
      context.text(name, sign, TextStyle.CHOICE, ink, Align.CENTRE);
      return;
    }
    List<String> lines = TextStyle.LABEL.wrap(name, sign.width(), 2);
    double top = (SIGN - 13 * lines.size()) / 2;
    for (int i = 0; i < lines.size(); i++) {
      Box line = Spacing.strip(sign, top + 13 * i, 13);
      context.text(lines.get(i), line, TextStyle.LABEL, ink, Align.CENTRE);
    }
  }

  private static void picture(DrawContext context, NodeView nodes, @Nullable Stage stage, Box box) {
    if (stage == null) {
      for (int i = -1; i <= 1; i++) {
        context.fill(Box.around(box.centre(), 6, 6).moved(14 * i, 0), 3, Colour.LINE);
      }
      return;
    }
    // A stage of the same size and nothing else, since the picture's own may ask for a true size.
    Stage frame = Stage.of(stage.width(), stage.height(), List.of());
    Camera camera = Camera.fitting(frame, frame.box(), context.transform().snap(box));
    nodes.draw(context.inner(camera.transform(), camera.viewport()), stage.nodes());
  }

  private static void badge(DrawContext context, String badge, Box screen) {
    if (!badge.isEmpty()) {
      double width = Math.min(TextStyle.LABEL.width(badge) + 14, screen.width() - 12);
      Box box = new Box(screen.right() - width - 6, screen.y() + 6, width, 20);
      context.fill(box, 10, Colour.TEXT);
      context.text(badge, box, TextStyle.LABEL, Colour.BACKGROUND, Align.CENTRE);
    }
  }

  /** Draws a joystick and two buttons. */
  private static void controls(DrawContext context, Colour hue, Point at) {
    context.fill(new Box(at.x() - 19, at.y() - 3, 2, 9), 0, Colour.MUTED.alpha(0.6));
    context.fill(new Box(at.x() - 25, at.y() + 4, 14, 3), 1.5, Colour.MUTED.alpha(0.6));
    context.fill(new Box(at.x() - 22, at.y() - 9, 8, 8), 4, hue.alpha(0.8));
    context.fill(new Box(at.x() + 2, at.y() - 2, 8, 8), 4, hue.alpha(0.5));
    context.fill(new Box(at.x() + 15, at.y() - 5, 8, 8), 4, hue.alpha(0.5));
  }
}
