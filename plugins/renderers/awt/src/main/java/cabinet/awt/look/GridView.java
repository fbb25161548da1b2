package cabinet.awt.look;

import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.List;

/**
 * Draws a menu with posters as a grid of cards, and its other rows as buttons under them. Only what
 * is in view is measured or drawn.
 */
final class GridView {
  private static final double GAP = 16;
  private static final double NARROWEST = 150;
  private static final double LEAST_SCREEN = 76;
  private static final double BUTTON = 32;

  /** Fewer posters are laid out as this many, so that the cards stay put during a search. */
  private static final int FEWEST = 8;

  /** Up to this many cards each have a hue. In a longer grid each row has. */
  private static final int FEW = 12;

  /** The host makes pictures for five rows on each side of the selection. */
  private static final int MOST_ROWS = 6;

  private static final int MOST_COLUMNS = 12;

  private int firstRow;
  private int firstButton;

  /** Draws the grid over the page's body and message strip, and returns its number of columns. */
  int draw(DrawContext context, NodeView nodes, Menu menu, Page page) {
    List<Menu.Poster> posters = context.frame().posters();
    int count = Math.min(posters.size(), menu.rows().size());
    Box room = Spacing.strip(page.body(), 0, page.hints().y() - Spacing.SMALL - page.body().y());
    room = Spacing.strip(room, 0, room.height() - footer(context, menu, count, room, page));
    room = Spacing.strip(Spacing.narrowed(room, 2), Spacing.TIGHT, room.height() - Spacing.LARGE);

    int columns = columns(Math.max(FEWEST, count), room);
    int rows = (count + columns - 1) / columns;
    double width = (room.width() + GAP) / columns - GAP;
    int shown = shownRows((Math.max(FEWEST, count) + columns - 1) / columns, room);
    double height = Math.min((room.height() + GAP) / shown - GAP, PosterView.TRIM + 1.25 * width);
    int selectedRow = Math.max(0, Math.min(menu.selected(), count - 1)) / columns;
    firstRow = Math.max(selectedRow - shown + 1, Math.min(firstRow, selectedRow));
    firstRow = Math.max(0, Math.min(firstRow, rows - shown));
    for (int i = firstRow * columns; i < Math.min(count, (firstRow + shown) * columns); i++) {
      int row = i / columns;
      double x = room.x() + i % columns * (width + GAP);
      Box box = new Box(x, room.y() + (row - firstRow) * (height + GAP), width, height);
      Colour hue = Hues.of(count <= FEW ? i : row);
      PosterView.draw(
          context, nodes, menu.rows().get(i), posters.get(i), hue, i == menu.selected(), box);
    }
    double beside = Math.min(Spacing.MEDIUM, page.window().right() - room.right() - 5);
    Box track = new Box(room.right() + beside, room.y(), Spacing.TIGHT, room.height());
    context.scrollbar(track, firstRow, shown, rows);
    return columns;
  }

  /**
   * Returns the columns that show every card with the largest screen, or else the most that fit.
   */
  private static int columns(int count, Box room) {
    int most = (int) ((room.width() + GAP) / (NARROWEST + GAP));
    most = Math.max(2, Math.min(MOST_COLUMNS, most));
    int best = most;
    double largest = LEAST_SCREEN;
    for (int columns = 2; columns <= most; columns++) {
      int rows = (count + columns - 1) / columns;
      double tall = (room.height() + GAP) / rows - GAP - PosterView.TRIM;
      double screen = Math.min((room.width() + GAP) / columns - GAP, tall);
      if (rows <= MOST_ROWS && screen > largest) {
        largest = screen;
        best = columns;
      }
    }
    return best;
  }

  private static int shownRows(int rows, Box room) {
    int fit = (int) ((room.height() + GAP) / (LEAST_SCREEN + PosterView.TRIM + GAP));
    return Math.max(1, Math.min(Math.min(rows, MOST_ROWS), fit));
  }

  /** Draws the line about the selection and the buttons, and returns the height that they take. */
  private double footer(DrawContext context, Menu menu, int count, Box room, Page page) {
    Box line = Spacing.strip(room, room.height() - BUTTON - Spacing.TIGHT, BUTTON);
    Box about = line;
    int extra = menu.rows().size() - count;
    if (page.isUpright() && extra > fitting(line) && extra <= 2 * fitting(line)) {
      // A finger cannot reach a button that is hidden, so they take a second line.
      int across = (extra + 1) / 2;
      double step = (line.width() + Spacing.SMALL) / across;
      for (int i = 0; i < extra; i++) {
        double y = line.y() - (i < across ? BUTTON + Spacing.SMALL : 0);
        button(
            context,
            menu,
            count + i,
            new Box(line.x() + i % across * step, y, step - Spacing.SMALL, BUTTON));
      }
      about = line.moved(0, -2 * (BUTTON + Spacing.SMALL));
    } else if (extra > 0 && page.isUpright()) {
      buttons(context, menu, count, line);
      about = line.moved(0, -BUTTON - Spacing.SMALL);
    } else if (extra > 0) {
      double left = buttons(context, menu, count, Spacing.after(line, line.width() / 2));
      about = Spacing.left(line, left - line.x() - Spacing.LARGE);
    }
    boolean oneLine = TextStyle.LEAD.width(menu.text()) <= about.width();
    TextStyle type = oneLine ? TextStyle.LEAD : TextStyle.SMALL;
    List<String> lines = type.wrap(menu.text(), about.width(), 2);
    Box text = about.moved(0, (BUTTON - lines.size() * type.lineHeight()) / 2);
    context.lines(lines, text, type, Colour.TEXT, Align.LEFT);
    return room.bottom() - about.y();
  }

  /** Draws as many buttons as fit, the selected one among them, and returns their left edge. */
  private double buttons(DrawContext context, Menu menu, int count, Box line) {
    int total = menu.rows().size();
    int selected = Math.max(count, Math.min(menu.selected(), total - 1));
    int fit = fitting(line);
    int shown = Math.min(total - count, total - count > fit ? Math.max(1, fit - 1) : fit);
    firstButton = Math.max(selected - shown + 1, Math.min(firstButton, selected));
    firstButton = Math.max(count, Math.min(firstButton, total - shown));
    int hidden = total - count - shown;
    double more = hidden == 0 ? 0 : 56;
    double step = Math.min(hidden == 0 && shown < 3 ? 120 : 200, (line.width() - more) / shown);
    double left = line.right() - more - shown * step + Spacing.SMALL;
    for (int i = 0; i < shown; i++) {
      Box box = new Box(left + i * step, line.y(), step - Spacing.SMALL, line.height());
      button(context, menu, firstButton + i, box);
    }
    if (hidden > 0) {
      Box rest = Spacing.after(line, line.width() - more + Spacing.SMALL);
      context.text("+" + hidden, rest, TextStyle.STRONG, Colour.MUTED, Align.CENTRE);
    }
    return left;
  }

  private static int fitting(Box line) {
    return Math.max(1, (int) (line.width() / 112));
  }

  private static void button(DrawContext context, Menu menu, int index, Box box) {
    Menu.Row row = menu.rows().get(index);
    String label = row.label() + (row.value().isEmpty() ? "" : " " + row.value());
    ButtonView.draw(
        context, Button.of(label, row.action()).selected(index == menu.selected()), box);
  }
}
