package cabinet.console.screen;

import cabinet.api.render.Menu;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.stage.Thumbnails;
import java.util.List;

/**
 * Draws a menu with posters as a grid of cards, and its other rows as buttons under them. Only what
 * is in view is measured or drawn.
 */
final class GridView {
  /** The least width of a card, with the gap beside it. */
  private static final int NARROWEST = 15;

  /** The least height of a card: its name, its picture and its caption. */
  private static final int LOWEST = 9;

  /** Fewer posters are laid out as this many, so that the cards stay put during a search. */
  private static final int FEWEST = 8;

  /** Up to this many cards each have a hue. In a longer grid each row has. */
  private static final int FEW = 12;

  /** The host makes pictures for five rows on each side of the selection. */
  private static final int MOST_ROWS = 6;

  private static final int MOST_COLUMNS = 10;
  private static final int LONGEST_BUTTON = 24;

  private static final List<Colour> HUES =
      List.of(
          Colour.CYAN,
          Colour.YELLOW,
          Colour.PINK,
          Colour.GREEN,
          Colour.ORANGE,
          Colour.PURPLE,
          Colour.RED);

  private final Thumbnails thumbnails = new Thumbnails();
  private int firstRow;
  private int firstButton;

  /** Returns whether a terminal has room for a grid. */
  static boolean fits(Grid grid) {
    return grid.cols() > 2 * NARROWEST && grid.rows() >= LOWEST + 4;
  }

  /** Draws all but the last line of the terminal, and returns the number of columns. */
  int draw(CellContext context, Menu menu) {
    Grid grid = context.grid;
    List<Menu.Poster> posters = context.frame.posters();
    int count = Math.min(posters.size(), menu.rows().size());
    thumbnails.startFrame(context.theme);
    int top = grid.rows() >= 30 ? 2 : 1;
    Rect room = new Rect(0, top, grid.cols() - 1, grid.rows() - 3 - top);
    int columns = columns(Math.max(FEWEST, count), room);
    int rows = (count + columns - 1) / columns;
    int wanted = Math.min(MOST_ROWS, (Math.max(FEWEST, count) + columns - 1) / columns);
    int shown = Math.max(1, Math.min(wanted, room.height() / LOWEST));
    int width = room.width() / columns;
    int height = Math.min(room.height() / shown, width);
    int left = 1 + (room.width() - width * columns) / 2;
    int selectedRow = Math.max(0, Math.min(menu.selected(), count - 1)) / columns;
    firstRow = Math.max(selectedRow - shown + 1, Math.min(firstRow, selectedRow));
    firstRow = Math.max(0, Math.min(firstRow, rows - shown));
    for (int i = firstRow * columns; i < Math.min(count, (firstRow + shown) * columns); i++) {
      int row = i / columns;
      Rect box =
          new Rect(left + i % columns * width, top + (row - firstRow) * height, width - 1, height);
      Colour hue = HUES.get((count <= FEW ? i : row) % HUES.size());
      PosterView.draw(
          context, thumbnails, menu.rows().get(i), posters.get(i), hue, i == menu.selected(), box);
    }
    context.scrollbar(new Rect(room.right(), top, 1, room.height()), firstRow, shown, rows);

    Rect lines = new Rect(1, grid.rows() - 3, grid.cols() - 2, 2);
    List<String> about =
        CellText.wrap(menu.text(), count < menu.rows().size() ? Short.MAX_VALUE : lines.width());
    for (int i = 0; i < Math.min(about.size(), count < menu.rows().size() ? 1 : 2); i++) {
      context.centre(lines.row(i), about.get(i), context.theme.text);
    }
    if (count < menu.rows().size()) {
      buttons(context, menu, count, lines.row(1));
    }
    return columns;
  }

  /** Returns the columns that show every card with the largest picture, or the most that fit. */
  private static int columns(int count, Rect room) {
    int most = Math.max(2, Math.min(MOST_COLUMNS, room.width() / NARROWEST));
    int best = Math.min(most, Math.max(4, room.width() / (NARROWEST + 4)));
    int largest = 0;
    for (int columns = 2; columns <= most; columns++) {
      int rows = (count + columns - 1) / columns;
      int picture = Math.min(room.width() / columns - 1, 2 * (room.height() / rows - 2));
      if (rows <= MOST_ROWS && room.height() / rows >= LOWEST && picture > largest) {
        largest = picture;
        best = columns;
      }
    }
    return best;
  }

  /** Draws as many buttons as fit, the selected one among them. */
  private void buttons(CellContext context, Menu menu, int count, Rect line) {
    int total = menu.rows().size();
    int selected = Math.max(count, Math.min(menu.selected(), total - 1));
    int room = line.width() - (total - count > 2 ? 6 : 0);
    firstButton = Math.max(count, Math.max(selected - room, Math.min(firstButton, selected)));
    while (end(menu, firstButton, room) <= selected) {
      firstButton++;
    }
    int end = end(menu, firstButton, room);
    String more =
        end - firstButton < total - count ? "+" + (total - count - end + firstButton) : "";
    int width = more.length();
    for (int i = firstButton; i < end; i++) {
      width += CellText.width(label(menu.rows().get(i))) + 3;
    }
    int x = Math.max(line.x(), line.centred(width, 1).x());
    for (int i = firstButton; i < end; i++) {
      Menu.Row row = menu.rows().get(i);
      Rect cells = new Rect(x, line.y(), CellText.width(label(row)) + 2, 1);
      ButtonRows.draw(context, cells, Button.of(label(row), row.action()), i == menu.selected());
      x = cells.right() + 1;
    }
    context.grid.text(x, line.y(), more, context.theme.muted, Grid.KEEP);
  }

  /** Returns the row after the last whose button fits, of which there is at least one. */
  private static int end(Menu menu, int first, int room) {
    int end = first;
    for (int used = -1; end < menu.rows().size(); end++) {
      used += CellText.width(label(menu.rows().get(end))) + 3;
      if (used > room && end > first) {
        break;
      }
    }
    return end;
  }

  private static String label(Menu.Row row) {
    String value = row.value().isEmpty() || row.value().equals("›") ? "" : " " + row.value();
    return CellText.cut(row.label(), Math.max(4, LONGEST_BUTTON - value.length())) + value;
  }
}
