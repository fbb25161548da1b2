package cabinet.awt.look;

import cabinet.api.scene.Banner;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Text.Align;
import java.util.ArrayList;
import java.util.List;

/** Large words and their buttons, over a dimmed stage. */
final class BannerView {
  private static final double NARROWEST = 260;
  private static final double WIDEST = 560;
  private static final double LEAST_SCALE = 0.6;
  private static final double BUTTON_HEIGHT = 38;

  private BannerView() {}

  /** Draws it over a stage's well, or over more of the room if the well is too small for it. */
  static void draw(Sheet sheet, Banner banner, Box well, Box room) {
    sheet.veil(well, StageView.RADIUS);
    double wanted =
        Math.max(
            Math.max(Type.BANNER.width(banner.title()), Type.LEAD.width(banner.detail())),
            Buttons.width(sheet.frame().bannerButtons(), BUTTON_HEIGHT));
    double width = Math.min(WIDEST, wanted + 3 * Space.WIDE);
    width = Math.max(NARROWEST, Math.min(width, well.width() - 2 * Space.LARGE));
    double inner = width - 2 * Space.WIDE;
    double height = content(sheet.scrap(), banner, new Box(0, 0, inner, 0)) + 2 * Space.WIDE;

    double scale = Math.min(1, Math.min(room.height() / height, room.width() / width));
    scale = Math.min(scale, Math.max(LEAST_SCALE, (well.width() - 2 * Space.MEDIUM) / width));
    double half = height * scale / 2;
    double y = Math.max(room.y() + half, Math.min(room.bottom() - half, well.centre().y()));
    Sheet card = sheet.scaled(well.centre().x(), y, scale);
    Box box = Box.around(new Point(0, 0), width, height);
    card.fill(box.moved(0, Space.TIGHT), Space.LARGE, banner.colour());
    card.plate(box, Space.LARGE);
    card.cover(box);
    content(card, banner, box.inset(Space.WIDE));
  }

  private static double content(Sheet sheet, Banner banner, Box box) {
    Type type = Type.BANNER.fitted(banner.title(), box.width(), 0.55);
    List<String> title = type.wrap(banner.title(), box.width(), 3);
    double down = -Space.SMALL;
    down += sheet.lines(title, box.moved(0, down), type, banner.colour(), Align.CENTRE);
    List<String> detail = Type.LEAD.wrap(banner.detail(), box.width(), 8);
    down += sheet.lines(detail, box.moved(0, down), Type.LEAD, Colour.TEXT, Align.CENTRE);
    List<Button> buttons = new ArrayList<>();
    for (Button button : sheet.frame().bannerButtons()) {
      buttons.add(button.selected(button.isSelected() || sheet.isFocused(button.action())));
    }
    if (buttons.isEmpty()) {
      return down - (detail.isEmpty() ? Space.SMALL : 0);
    }
    down += detail.isEmpty() ? Space.SMALL : Space.LARGE;
    return down + Buttons.flow(sheet, buttons, box.moved(0, down), BUTTON_HEIGHT);
  }
}
