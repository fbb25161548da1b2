package cabinet.console.screen;

import cabinet.api.scene.Banner;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the banner and its buttons in a small box, placed where it hides the least of the stage.
 */
final class BannerView {
  private static final int LEAST_WIDTH = 18;
  private static final int MOST_WIDTH = 52;

  /** The cost of covering a letter or digit, where covering any other drawn cell costs 1. */
  private static final int TEXT_COST = 3;

  private BannerView() {}

  static void draw(CellContext context, Banner banner, FrameLayout layout) {
    Rect stage = layout.stage;
    Rect room = new Rect(1, 1, context.grid.cols() - 2, layout.messageRow - 1);
    int most = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, stage.width() - 4));
    most = Math.min(room.width() - 4, Math.max(most, CellText.width(banner.title())));
    List<String> title = CellText.wrap(banner.title(), most);
    List<String> lines = new ArrayList<>(title);
    lines.addAll(CellText.wrap(banner.detail(), most));
    ButtonRows buttonRows = new ButtonRows(context.frame.bannerButtons(), most);
    lines =
        lines.subList(
            0, Math.min(lines.size(), Math.max(1, room.height() - 2 - buttonRows.height())));
    int width = buttonRows.width();
    for (String line : lines) {
      width = Math.max(width, CellText.width(line));
    }
    boolean airy = buttonRows.height() > 0 && stage.height() >= 26;
    int height = lines.size() + (airy ? 1 : 0) + buttonRows.height();
    width = Math.min(most, width + 2) + 4;
    Rect box =
        place(context, stage, room, width + Math.floorMod(stage.width() - width, 2), height + 2);

    int colour = context.theme.rgb(banner.colour());
    context.box(box, colour, context.theme.background);
    context.screen.add(box, "");
    Rect inside = box.inset(2, 1);
    for (int i = 0; i < lines.size(); i++) {
      context.centre(
          inside.row(i), lines.get(i), i < title.size() ? colour | Grid.BOLD : context.theme.text);
    }
    buttonRows.draw(context, inside.row(height - buttonRows.height()), true);
  }

  /**
   * Tries every row from just above the stage to just below it, and returns the position that
   * covers least, preferring the middle.
   */
  private static Rect place(CellContext context, Rect stage, Rect room, int width, int height) {
    Rect middle = stage.centred(width, height);
    int x = Math.max(0, Math.min(middle.x(), context.grid.cols() - width));
    Rect best =
        new Rect(x, Math.max(0, Math.min(middle.y(), room.bottom() - height)), width, height);
    int least = Integer.MAX_VALUE;
    int last = Math.min(room.bottom() - height, stage.bottom());
    for (int y = Math.max(room.y(), stage.y() - height); y <= last; y++) {
      Rect box = new Rect(x, y, width, height);
      int cost = 2 * hidden(context, box) + Math.abs(y - middle.y());
      if (cost < least) {
        least = cost;
        best = box;
      }
    }
    return best;
  }

  private static int hidden(CellContext context, Rect box) {
    Rect part = box.within(context.grid.area());
    int cost = 0;
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        long glyph = context.grid.glyph(x, y);
        int paper = context.grid.paper(x, y);
        if (glyph > ' ' && glyph <= '~' && Character.isLetterOrDigit((char) glyph)) {
          cost += TEXT_COST;
        } else if ((glyph != ' ' && glyph != '·' && glyph != '.')
            || (paper != context.theme.stage && paper != context.theme.background)) {
          cost++;
        }
      }
    }
    return cost;
  }
}
