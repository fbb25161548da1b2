package cabinet.console.screen;

import cabinet.api.scene.Banner;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import org.jspecify.annotations.Nullable;

/**
 * Draws the banner with the run's figures and buttons. It keeps off the stage, so that the position
 * stays in view: it is a box beside or under the stage, or else a band on the stage's top border.
 * On a stage that fills the terminal, the box goes where it hides least.
 */
final class BannerView {
  private static final int LEAST_WIDTH = 16;
  private static final int BESIDE_WIDTH = 30;
  private static final int MOST_WIDTH = 48;

  /** The cost of covering a letter or digit, where covering any other drawn cell costs 1. */
  private static final int TEXT_COST = 3;

  private final CellContext context;
  private final Banner banner;
  private final FrameLayout layout;

  /** The box, or an empty rectangle for a band. */
  private final Rect box;

  /** Places the banner of a frame that {@linkplain FrameComparison#hasBanner has one}. */
  BannerView(CellContext context, FrameLayout layout) {
    this.context = context;
    this.layout = layout;
    Banner given = context.frame.scene().banner().orElse(new Banner("The end", "", Colour.ACCENT));
    boolean repeats = false;
    for (Card.Figure figure : context.frame.results()) {
      repeats |= given.detail().equals(figure.label() + " " + figure.text());
    }
    banner = repeats ? new Banner(given.title(), "", given.colour()) : given;
    box = layout.fills ? overStage() : offStage();
  }

  /** Returns what is left of a column of cards, which moves down to make way, or else null. */
  @Nullable CardColumn makeWay(CardColumn column) {
    Rect area = column.area();
    if (box.isEmpty() || area.x() >= box.right() || area.right() <= box.x()) {
      return column;
    }
    return column.under(box, context.frame.results(), layout.messageRow);
  }

  private Rect offStage() {
    Rect stage = layout.stage;
    int cols = context.grid.cols();
    int bottom = Math.max(layout.messageRow, stage.bottom());
    int width = Math.min(BESIDE_WIDTH, cols - stage.right() - 2);
    if (width >= LEAST_WIDTH && height(width) <= bottom - Math.min(1, stage.y())) {
      int top = stage.y();
      for (CardColumn column : layout.columns) {
        top = Math.min(top, column.area().y());
      }
      return new Rect(
          stage.right() + 1, Math.min(top, bottom - height(width)), width, height(width));
    }
    width = Math.min(MOST_WIDTH, Math.max(stage.width(), LEAST_WIDTH));
    if (stage.bottom() + height(width) <= layout.messageRow) {
      return new Rect(stage.centred(width, 1).x(), stage.bottom(), width, height(width));
    }
    return Rect.NONE;
  }

  /** Tries every row of the stage, and returns the one that covers least, preferring the middle. */
  private Rect overStage() {
    Rect all = context.grid.area();
    int width = Math.max(CellText.width(banner.title()), CellText.width(banner.detail()));
    width = Math.max(width, new ButtonRows(context.frame.bannerButtons(), MOST_WIDTH).width());
    width = Math.min(Math.min(MOST_WIDTH, all.width()), Math.max(LEAST_WIDTH, width + 6));
    Rect middle = all.centred(width, height(width));
    Rect best = Rect.NONE;
    int least = Integer.MAX_VALUE;
    for (int y = 0; y + middle.height() <= layout.messageRow; y++) {
      Rect place = new Rect(middle.x(), y, width, middle.height());
      int cost = 2 * hidden(place) + Math.abs(y - middle.y());
      if (cost < least) {
        least = cost;
        best = place;
      }
    }
    return best;
  }

  private int height(int width) {
    int inner = width - 4;
    int height = CellText.wrap(banner.title(), inner).size() + 2;
    height += CellText.wrap(banner.detail(), inner).size();
    for (Card.Figure figure : context.frame.results()) {
      height += isOneLine(figure, inner) ? 1 : 2;
    }
    int buttons = new ButtonRows(context.frame.bannerButtons(), inner).height();
    return height + (context.frame.results().isEmpty() ? 0 : 1) + (buttons > 0 ? buttons + 1 : 0);
  }

  private static boolean isOneLine(Card.Figure figure, int width) {
    return CellText.width(figure.label()) + 1 + CellText.width(figure.text()) <= width;
  }

  void draw() {
    TerminalTheme theme = context.theme;
    int colour = theme.rgb(banner.colour());
    if (box.isEmpty()) {
      band(colour);
      return;
    }
    context.box(box, colour, theme.background);
    context.screen.add(box, "");
    Rect inside = box.inset(2, 1);
    int y = 0;
    for (String line : CellText.wrap(banner.title(), inside.width())) {
      context.centre(inside.row(y++), line, colour | Grid.BOLD);
    }
    for (String line : CellText.wrap(banner.detail(), inside.width())) {
      context.centre(inside.row(y++), line, theme.text);
    }
    y += context.frame.results().isEmpty() ? 0 : 1;
    for (Card.Figure figure : context.frame.results()) {
      context.left(inside.row(y), figure.label(), theme.muted);
      y += isOneLine(figure, inside.width()) ? 0 : 1;
      context.right(inside.row(y++), figure.text(), theme.rgb(figure.colour()) | Grid.BOLD);
    }
    new ButtonRows(context.frame.bannerButtons(), inside.width())
        .draw(context, inside.row(y + 1), true);
  }

  /** Writes the words on the row above the stage, and the buttons on its top border. */
  private void band(int colour) {
    int y = Math.max(0, layout.stage.y() - 1);
    Rect line = new Rect(1, y, context.grid.cols() - 2, 1);
    context.grid.fill(line, context.theme.surface);
    String title = CellText.cut(" " + banner.title() + " ", line.width());
    int x = context.grid.text(line.x(), y, title, context.theme.onAccent(), colour) + 1;
    StringBuilder words = new StringBuilder(banner.detail().replace('\n', ' '));
    for (Card.Figure figure : context.frame.results()) {
      words.append(words.length() == 0 ? "" : " · ");
      words.append(figure.label()).append(' ').append(figure.text());
    }
    context.left(new Rect(x, y, line.right() - x, 1), words.toString(), context.theme.text);
    int row = layout.stage.y() == 0 ? layout.stage.bottom() - 1 : y + 1;
    new ButtonRows(context.frame.bannerButtons(), line.width())
        .draw(context, new Rect(line.x(), row, line.width(), 1), true);
  }

  private int hidden(Rect part) {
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
