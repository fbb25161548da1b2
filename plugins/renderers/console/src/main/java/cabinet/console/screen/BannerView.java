package cabinet.console.screen;

import cabinet.api.scene.Banner;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import java.util.ArrayList;
import java.util.List;

/** The banner and its buttons, in a small box where it hides the least. */
final class BannerView {
  private static final int LEAST_WIDTH = 18;
  private static final int MOST_WIDTH = 52;

  /** What hiding a letter or a digit costs, where hiding a bit of the picture costs 1. */
  private static final int TEXT_COST = 3;

  private BannerView() {}

  static void draw(Sheet sheet, Banner banner, Layout layout) {
    Rect stage = layout.stage;
    Rect room = new Rect(1, 1, sheet.grid.cols() - 2, layout.messageRow - 1);
    int most = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, stage.width() - 4));
    most = Math.min(room.width() - 4, Math.max(most, Chars.width(banner.title())));
    List<String> title = Chars.wrap(banner.title(), most);
    List<String> lines = new ArrayList<>(title);
    lines.addAll(Chars.wrap(banner.detail(), most));
    Chips chips = new Chips(sheet.frame.bannerButtons(), most);
    lines =
        lines.subList(0, Math.min(lines.size(), Math.max(1, room.height() - 2 - chips.height())));
    int width = chips.width();
    for (String line : lines) {
      width = Math.max(width, Chars.width(line));
    }
    boolean airy = chips.height() > 0 && stage.height() >= 26;
    int height = lines.size() + (airy ? 1 : 0) + chips.height();
    width = Math.min(most, width + 2) + 4;
    Rect box =
        place(sheet, stage, room, width + Math.floorMod(stage.width() - width, 2), height + 2);

    int colour = sheet.look.rgb(banner.colour());
    sheet.box(box, colour, sheet.look.background);
    sheet.screen.add(box, "");
    Rect inside = box.inset(2, 1);
    for (int i = 0; i < lines.size(); i++) {
      sheet.centre(
          inside.row(i), lines.get(i), i < title.size() ? colour | Grid.BOLD : sheet.look.text);
    }
    chips.draw(sheet, inside.row(height - chips.height()), true);
  }

  /** Tries every row from just above the stage to just below it, and leans to the middle. */
  private static Rect place(Sheet sheet, Rect stage, Rect room, int width, int height) {
    Rect middle = stage.centred(width, height);
    int x = Math.max(0, Math.min(middle.x(), sheet.grid.cols() - width));
    Rect best =
        new Rect(x, Math.max(0, Math.min(middle.y(), room.bottom() - height)), width, height);
    int least = Integer.MAX_VALUE;
    int last = Math.min(room.bottom() - height, stage.bottom());
    for (int y = Math.max(room.y(), stage.y() - height); y <= last; y++) {
      Rect box = new Rect(x, y, width, height);
      int cost = 2 * hidden(sheet, box) + Math.abs(y - middle.y());
      if (cost < least) {
        least = cost;
        best = box;
      }
    }
    return best;
  }

  private static int hidden(Sheet sheet, Rect box) {
    Rect part = box.within(sheet.grid.area());
    int cost = 0;
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        long glyph = sheet.grid.glyph(x, y);
        int paper = sheet.grid.paper(x, y);
        if (glyph > ' ' && glyph <= '~' && Character.isLetterOrDigit((char) glyph)) {
          cost += TEXT_COST;
        } else if ((glyph != ' ' && glyph != '·' && glyph != '.')
            || (paper != sheet.look.stage && paper != sheet.look.background)) {
          cost++;
        }
      }
    }
    return cost;
  }
}
