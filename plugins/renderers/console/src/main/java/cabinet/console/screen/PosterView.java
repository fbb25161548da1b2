package cabinet.console.screen;

import cabinet.api.render.Menu;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Stage;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;
import cabinet.console.stage.Thumbnails;

/** Draws one card of the grid: a lit sign, a picture and a caption. */
final class PosterView {
  private PosterView() {}

  /** Draws a card. The selected one has a frame, in the column on each side of the box. */
  static void draw(
      CellContext context,
      Thumbnails thumbnails,
      Menu.Row row,
      Menu.Poster poster,
      Colour hue,
      boolean selected,
      Rect box) {
    TerminalTheme theme = context.theme;
    Grid grid = context.grid;
    int bright = theme.rgb(hue);
    boolean hovered = context.isHovered(row.action());
    Rect screen = box.inset(0, 1);
    grid.fill(screen, theme.stage);
    if (poster.progress() >= 0) {
      screen = new Rect(screen.x(), screen.y(), screen.width(), screen.height() - 1);
      Card.Meter done = new Card.Meter("", Math.min(1, poster.progress()), "", Colour.GOOD);
      CardView.meter(context, screen.row(screen.height()), done);
    }
    Stage picture = poster.picture();
    if (picture == null) {
      context.centre(screen.row(screen.height() / 2), "· · ·", theme.line);
    } else {
      thumbnails.paint(picture, screen, theme, grid);
    }
    if (!poster.badge().isEmpty()) {
      String badge = CellText.cut(" " + poster.badge() + " ", screen.width());
      int x = screen.right() - CellText.width(badge);
      grid.text(x, screen.y(), badge, theme.onAccent(), theme.text);
    }

    int dim = theme.fewColours ? theme.background : Rgb.mix(theme.background, bright, 44);
    int paper = selected ? bright : hovered ? theme.line : dim;
    int ink = selected ? theme.onAccent() : (hovered ? theme.text : bright) | Grid.BOLD;
    Rect caption = box.row(box.height() - 1);
    for (int x = box.x(); x < box.right(); x++) {
      char rule = hovered ? '═' : '─';
      grid.put(x, box.y(), theme.fewColours && !selected ? rule : ' ', ink, paper);
      grid.put(x, caption.y(), selected ? '━' : ' ', bright, Grid.KEEP);
    }
    context.centre(box.row(0), row.label(), ink);
    String words = row.value().isEmpty() && selected ? "▶ Play" : row.value();
    boolean padded = !words.isEmpty() && CellText.width(words) + 2 <= box.width();
    int captionInk = row.value().isEmpty() ? theme.text : theme.rgb(row.colour());
    context.centre(caption, padded ? " " + words + " " : words, captionInk | Grid.BOLD);
    for (int y = box.y(); selected && y < box.bottom(); y++) {
      String sides = y == box.y() ? "┏┓" : y == caption.y() ? "┗┛" : "┃┃";
      grid.put(box.x() - 1, y, sides.charAt(0), bright, Grid.KEEP);
      grid.put(box.right(), y, sides.charAt(1), bright, Grid.KEEP);
    }
    context.screen.add(box, row.action());
  }
}
