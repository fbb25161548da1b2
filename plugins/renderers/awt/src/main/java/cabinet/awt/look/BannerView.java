package cabinet.awt.look;

import cabinet.api.scene.Banner;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Text.Align;
import java.util.ArrayList;
import java.util.List;

/** Draws the scene's banner and its buttons over a dimmed stage. */
final class BannerView {
  private static final double NARROWEST = 260;
  private static final double WIDEST = 560;
  private static final double LEAST_SCALE = 0.6;
  private static final double BUTTON_HEIGHT = 38;

  private BannerView() {}

  /**
   * Draws the banner inside the stage's border, or over more of the available area if the stage is
   * too small to hold it.
   */
  static void draw(DrawContext context, Banner banner, Box border, Box room) {
    context.dimAndBlock(border, StageView.RADIUS);
    double wanted =
        Math.max(
            Math.max(TextStyle.BANNER.width(banner.title()), TextStyle.LEAD.width(banner.detail())),
            ButtonView.width(context.frame().bannerButtons(), BUTTON_HEIGHT));
    double width = Math.min(WIDEST, wanted + 3 * Spacing.WIDE);
    width = Math.max(NARROWEST, Math.min(width, border.width() - 2 * Spacing.LARGE));
    double inner = width - 2 * Spacing.WIDE;
    double height =
        content(context.measuring(), banner, new Box(0, 0, inner, 0)) + 2 * Spacing.WIDE;

    double scale = Math.min(1, Math.min(room.height() / height, room.width() / width));
    scale = Math.min(scale, Math.max(LEAST_SCALE, (border.width() - 2 * Spacing.MEDIUM) / width));
    double half = height * scale / 2;
    double y = Math.max(room.y() + half, Math.min(room.bottom() - half, border.centre().y()));
    DrawContext card = context.scaled(border.centre().x(), y, scale);
    Box box = Box.around(new Point(0, 0), width, height);
    card.fill(box.moved(0, Spacing.TIGHT), Spacing.LARGE, banner.colour());
    card.cardBackground(box, Spacing.LARGE);
    card.blockPointer(box);
    content(card, banner, box.inset(Spacing.WIDE));
  }

  private static double content(DrawContext context, Banner banner, Box box) {
    TextStyle type = TextStyle.BANNER.fitted(banner.title(), box.width(), 0.55);
    List<String> title = type.wrap(banner.title(), box.width(), 3);
    double down = -Spacing.SMALL;
    down += context.lines(title, box.moved(0, down), type, banner.colour(), Align.CENTRE);
    List<String> detail = TextStyle.LEAD.wrap(banner.detail(), box.width(), 8);
    down += context.lines(detail, box.moved(0, down), TextStyle.LEAD, Colour.TEXT, Align.CENTRE);
    List<Button> buttons = new ArrayList<>();
    for (Button button : context.frame().bannerButtons()) {
      buttons.add(button.selected(button.isSelected() || context.isFocused(button.action())));
    }
    if (buttons.isEmpty()) {
      return down - (detail.isEmpty() ? Spacing.SMALL : 0);
    }
    down += detail.isEmpty() ? Spacing.SMALL : Spacing.LARGE;
    return down + ButtonView.flow(context, buttons, box.moved(0, down), BUTTON_HEIGHT);
  }
}
