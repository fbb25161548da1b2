package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.api.scene.Stage;
import cabinet.console.cells.Rect;
import cabinet.console.stage.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The position of each part of a frame. The stage has priority: it gets the largest scale that
 * leaves the panel its minimum width, and the other parts share what remains. The message, the
 * hints and a menu over the scene do not affect the layout, so the stage never moves when they
 * change.
 */
final class FrameLayout {
  static final int LEAST_COLS = 30;
  static final int LEAST_ROWS = 8;

  /** A stage is not squeezed below this many columns to make room for cards. */
  private static final int LEAST_STAGE = 10;

  /** A menu beside the stage leaves it out where it would get fewer columns than this. */
  private static final int LEAST_PREVIEW = 22;

  /**
   * If this many rows are free under a menu, the cards go there, and the preview keeps its full
   * height.
   */
  private static final int LEAST_CARDS = 8;

  /** The border of a menu beside the stage, or an empty rectangle. */
  Rect menu = Rect.NONE;

  /** Whether the stage takes the whole terminal, with no title, cards or border. */
  boolean fills;

  /** The stage's border, or an empty rectangle. It is not drawn if the stage {@link #fills}. */
  Rect stage = Rect.NONE;

  Viewport viewport = new Viewport(Rect.NONE, 1, 0, 0);

  /** The row of figures above a wide stage, or an empty rectangle. */
  Rect strip = Rect.NONE;

  final List<CardColumn> columns = new ArrayList<>();

  /** The prompt's area: one row, three if there is room for a border, or empty with no prompt. */
  Rect prompt = Rect.NONE;

  /** The last row of a message, which grows upwards. With no row to spare, it lies on a border. */
  int messageRow;

  /**
   * The row of a message that has one line. It is {@link #messageRow} unless the seek bar lies on
   * the stage's bottom border: then it is the top border, so that the message hides neither the bar
   * nor the stage.
   */
  int oneLineMessageRow;

  /** The seek bar's row, which is empty with no bar. With no row to spare, it lies on a border. */
  Rect seekBar = Rect.NONE;

  /** The terminal size that the frame needs if this terminal is too small, and otherwise empty. */
  Rect needs = Rect.NONE;

  private final Frame frame;
  private final Stage picture;
  private final List<Card> cards;
  private final int cols;
  private final int rows;
  private final int promptRows;

  /** The columns that are kept for cards. They only grow while the stage keeps its size. */
  private int panel;

  /** Where the stage stood among its cards in the frame before, or an empty rectangle. */
  private Rect before = Rect.NONE;

  FrameLayout(Frame frame, int cols, int rows) {
    this(frame, cols, rows, null);
  }

  /** Lays out a frame, and keeps the stage where it was in the last layout if it can. */
  FrameLayout(Frame frame, int cols, int rows, @Nullable FrameLayout last) {
    this.frame = frame;
    this.cols = cols;
    this.rows = rows;
    picture = frame.scene().stage();
    cards = frame.scene().panel();
    // The room of a prompt is kept when a result takes its turn.
    boolean asked = last != null && last.promptRows > 0 && FrameComparison.hasBanner(frame);
    promptRows = frame.scene().prompt().isPresent() || asked ? 1 : 0;
    if (last != null
        && last.panel > 0
        && last.cols == cols
        && last.rows == rows
        && last.promptRows == promptRows
        && last.needs.isEmpty()
        && last.strip.isEmpty()
        && last.frame.seekBar().isPresent() == frame.seekBar().isPresent()
        && last.picture.box().equals(picture.box())) {
      panel = last.panel;
      before = last.stage;
    }
    if (frame.menu().isPresent() && frame.menu().get().place() == Menu.Place.BESIDE) {
      panel = 0;
      besideMenu(frame.menu().get());
    } else if (picture.fillsWindow()) {
      filling();
    } else {
      aroundStage();
    }
    boolean barOnBorder = !fills && !seekBar.isEmpty() && stage.bottom() > seekBar.y();
    oneLineMessageRow = barOnBorder ? stage.y() : messageRow;
  }

  /**
   * Returns whether this layout is independent of the stage's nodes, and so can be reused when they
   * change.
   */
  boolean isReusable() {
    return needs.isEmpty()
        && !fills
        && viewport.scale() >= Viewport.FULL_SIZE
        && picture.fit() != Stage.Fit.FOLLOW;
  }

  /** Gives the stage every cell. The prompt, the seek bar and the message lie over it. */
  private void filling() {
    fills = true;
    Box view = frame.view();
    double scale = Viewport.scaleToFill(picture, view, cols, rows);
    boolean shrinks = scale < Viewport.FULL_SIZE;
    boolean whole = picture.fit() == Stage.Fit.WHOLE;
    if ((shrinks && whole) || cols < LEAST_COLS || rows < LEAST_ROWS) {
      int width = whole ? Viewport.cols(view, Viewport.FULL_SIZE) : 0;
      int height = whole ? Viewport.rows(view, Viewport.FULL_SIZE) : 0;
      needs = new Rect(0, 0, Math.max(LEAST_COLS, width), Math.max(LEAST_ROWS, height));
      return;
    }
    boolean follows = shrinks && picture.fit() == Stage.Fit.FOLLOW;
    scale = follows ? Viewport.FULL_SIZE : scale;
    int width = Math.min(follows ? cols / 2 * 2 : cols, Viewport.cols(view, scale));
    int height = Math.min(rows, Viewport.rows(view, scale));
    Rect inside = new Rect(0, 0, cols, rows).centred(width, height);
    stage = inside.inset(-1, -1);
    viewport = follows ? Viewport.following(picture, inside) : Viewport.of(view, scale, inside);
    body(0, 0);
  }

  private void aroundStage() {
    Box view = frame.view();
    panel = Math.max(panel, cards.isEmpty() ? 0 : PanelColumns.leastWidth(cards) + 1);
    // Inside the margins and the stage's border, and between the title and the hints.
    int across = cols - 4 - panel;
    int down = rows - 4 - promptRows;
    double scale = scale(across, down);
    boolean usesStrip =
        before.isEmpty() && FigureRow.fits(cards, cols - 2) && scale(cols - 4, down - 1) > scale;
    boolean sharesTitleRow = scale < Viewport.FULL_SIZE && isFullSize(across, down + 1);
    if (sharesTitleRow) {
      usesStrip = false;
      down++;
    } else if (usesStrip) {
      across = cols - 4;
      down--;
    }
    scale = scale(across, down);
    boolean shrinks = scale < Viewport.FULL_SIZE;
    boolean cramped = cols < LEAST_COLS || rows < LEAST_ROWS || across < LEAST_STAGE;
    if ((shrinks || cramped) && picture.fit() == Stage.Fit.WHOLE) {
      needWhole(view);
      return;
    }
    if (cramped) {
      needs = new Rect(0, 0, Math.max(LEAST_COLS, LEAST_STAGE + 4 + panel), LEAST_ROWS);
      return;
    }
    boolean follows = shrinks && picture.fit() == Stage.Fit.FOLLOW;
    scale = follows ? Viewport.FULL_SIZE : scale;
    int width = Math.min(follows ? across / 2 * 2 : across, Viewport.cols(view, scale)) + 2;
    int height = Math.min(down, Viewport.rows(view, scale)) + 2;
    Rect body = body(sharesTitleRow ? 0 : 1, down + 2 - height);
    if (usesStrip) {
      Rect both = body.centred(width, height + 1);
      strip = body.row(both.y() - body.y());
      stage = new Rect(both.x(), both.y() + 1, width, height);
    } else {
      besideCards(body, width, height, (int) (scale / Viewport.FULL_SIZE));
    }
    Rect inside = stage.inset(1, 1);
    viewport = follows ? Viewport.following(picture, inside) : Viewport.of(view, scale, inside);
    if (!prompt.isEmpty()) {
      int start = stage.x();
      int end = stage.right();
      for (CardColumn column : columns) {
        start = Math.min(start, column.area().x());
        end = Math.max(end, column.area().right());
      }
      int wide = Math.min(cols - 2, Math.max(end - start, 56));
      prompt = prompt.centred(wide, prompt.height());
    }
  }

  /** One column of cards stands to the right of the stage, and two stand either side of it. */
  private void besideCards(Rect body, int width, int height, int zoom) {
    List<CardColumn> fitted = PanelColumns.fit(cards, body.width() - width, body.height(), zoom);
    if (before.width() == width && before.height() == height && keepsPlace(body, fitted, zoom)) {
      return;
    }
    int total = width;
    int tallest = height;
    for (CardColumn column : fitted) {
      total += column.area().width() + 1;
      tallest = Math.max(tallest, column.area().height());
    }
    int x = body.centred(total, height).x();
    int y = Math.min(body.centred(total, height).y(), body.bottom() - tallest);
    if (fitted.size() == 2) {
      columns.add(fitted.get(0).at(x, y));
      x += fitted.get(0).area().width() + 1;
    }
    stage = new Rect(x, y, width, height);
    if (!fitted.isEmpty()) {
      columns.add(fitted.get(fitted.size() - 1).at(stage.right() + 1, y));
    }
  }

  /** Fits the cards round the stage where it stood before, and returns whether there was room. */
  private boolean keepsPlace(Rect body, List<CardColumn> fitted, int zoom) {
    int right = body.right() - before.right();
    List<CardColumn> kept = fitted;
    if (!fitsRound(body, kept) && kept.size() == 1 && right > PanelColumns.leastWidth(cards)) {
      kept = PanelColumns.fit(cards, right, body.height(), zoom);
    }
    if (!fitsRound(body, kept) || before.y() < body.y() || before.bottom() > body.bottom()) {
      return false;
    }
    stage = before;
    for (int i = 0; i < kept.size(); i++) {
      Rect area = kept.get(i).area();
      int x = i < kept.size() - 1 ? stage.x() - area.width() - 1 : stage.right() + 1;
      columns.add(kept.get(i).at(x, Math.min(stage.y(), body.bottom() - area.height())));
    }
    return true;
  }

  private boolean fitsRound(Rect body, List<CardColumn> fitted) {
    return fitted.isEmpty()
        || (fitted.get(fitted.size() - 1).area().width() < body.right() - before.right()
            && (fitted.size() == 1 || fitted.get(0).area().width() < before.x() - body.x()));
  }

  /**
   * Lays out a menu beside a preview. The boxes fill the screen whichever row is selected, so that
   * they do not move while browsing.
   */
  private void besideMenu(Menu list) {
    if (cols < LEAST_COLS || rows < LEAST_ROWS + promptRows) {
      needs = new Rect(0, 0, LEAST_COLS, LEAST_ROWS + promptRows);
      return;
    }
    Rect body = body(1, (rows < 30 ? 0 : 3) + (frame.seekBar().isPresent() ? 1 : 0));
    int width = Math.min(MenuView.rowsWidth(list) + 2, cols * 9 / 20);
    width = Math.max(Math.max(width, LEAST_COLS - 2), Math.min(cols * 3 / 10, 48));
    if (body.width() - width < LEAST_PREVIEW) {
      menu = body;
      return;
    }
    menu = new Rect(body.x(), body.y(), width, body.height());
    stage = new Rect(menu.right() + 1, body.y(), body.width() - width - 1, body.height());
    int under = body.height() - MenuView.height(list, width);
    if (!cards.isEmpty() && picture.nodes().isEmpty()) {
      columns.add(
          PanelColumns.mostImportant(cards, stage.width(), stage.height())
              .at(stage.x(), stage.y()));
      stage = Rect.NONE;
      return;
    }
    if (!cards.isEmpty() && under >= LEAST_CARDS) {
      int height = Math.min(under, Math.max(LEAST_CARDS, body.height() * 2 / 5) + 2);
      menu = above(menu, new CardColumn(cards, true, 1, width, height).sized(height));
    } else if (!cards.isEmpty()) {
      stage = above(stage, PanelColumns.mostImportant(cards, stage.width(), stage.height() / 2));
    }
    viewport = Viewport.fitted(picture, frame.view(), stage.inset(1, 1));
  }

  /** Places cards at the bottom of an area, and returns the part of the area above them. */
  private Rect above(Rect room, CardColumn column) {
    int left = room.height() - column.area().height();
    columns.add(column.at(room.x(), room.y() + left));
    return new Rect(room.x(), room.y(), room.width(), left);
  }

  /**
   * Places the prompt, the seek bar and the message, and returns the area left above them. The bar
   * and then the message each get a row of their own only if the stage can spare one.
   */
  private Rect body(int top, int spare) {
    int seekRows = frame.seekBar().isPresent() ? 1 : 0;
    int promptHeight = spare >= 3 + seekRows ? 3 * promptRows : promptRows;
    prompt = new Rect(1, rows - 1 - promptHeight, cols - 2, promptHeight);
    seekBar = new Rect(1, prompt.y() - seekRows, cols - 2, seekRows);
    messageRow = seekBar.y() - 1;
    return new Rect(
        1, top, cols - 2, prompt.y() - top - Math.max(0, Math.min(spare, 1 + seekRows)));
  }

  private void needWhole(Box view) {
    int width = Viewport.cols(view, Viewport.FULL_SIZE) + 4;
    int height = Viewport.rows(view, Viewport.FULL_SIZE) + 3 + promptRows;
    boolean byStrip = width + panel > cols && FigureRow.fits(cards, width - 2);
    needs =
        new Rect(
            0,
            0,
            Math.max(LEAST_COLS, Math.max(width, LEAST_STAGE + 4) + (byStrip ? 0 : panel)),
            Math.max(LEAST_ROWS, height + (byStrip ? 2 : 0)));
  }

  private boolean isFullSize(int across, int down) {
    return scale(across, down) >= Viewport.FULL_SIZE;
  }

  private double scale(int across, int down) {
    return Viewport.scaleFor(picture, frame.view(), across, down);
  }
}
