package cabinet.pixelart;

import cabinet.api.Cell;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import cabinet.pixelart.picture.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The picture on its sheet, with one stage unit to a square.
 *
 * @param easel what is being painted
 * @param sheet its margins
 * @param trueSize whether a window is to show a pixel of the sheet as one of its own
 */
record SheetView(Easel easel, Sheet sheet, boolean trueSize) {
  private static final int DESCRIBED_ROWS = 64;
  private static final int DESCRIBED_COLS = 128;
  private static final int MARKED_SQUARES = 4096;
  private static final Colour MARK = Colour.rgb(0xB4B9C8);

  /** Crop marks, clockwise from the top left, which show where a white picture ends. */
  private static final List<Sprite> CORNERS =
      List.of(corner(0, " ┌"), corner(1, "┐ "), corner(2, "┘ "), corner(3, " └"));

  private static final Sprite ANCHOR =
      Sprite.of(
              Shape.oval(0.25, 0.25, 0.5, 0.5, Colour.BLACK),
              Shape.oval(0.33, 0.33, 0.34, 0.34, Colour.WHITE))
          .or(Glyphs.of(Colour.BLACK, "<>").on(Colour.WHITE));

  /** Returns a picture stretched over a box. Empty squares are white, and {@code none} is clear. */
  static Bitmap bitmap(Picture picture, Box box) {
    Map<Character, Colour> colours = new HashMap<>();
    colours.put(Grid.EMPTY, Colour.WHITE);
    for (Palette.Entry entry : picture.palette().entries()) {
      if (!entry.ink().isNone()) {
        colours.put(entry.square(), Colour.rgb(entry.ink().rgb()));
      }
    }
    return Bitmap.of(box, picture.grid().rows(), colours);
  }

  void draw(Canvas canvas, boolean editable) {
    Picture picture = easel.picture();
    Grid grid = picture.grid();
    double size = sheet.size();
    Box paper = new Box(0, 0, sheet.width(grid) / size, sheet.height(grid) / size);
    Box squares = new Box(sheet.x() / size, sheet.y() / size, grid.width(), grid.height());
    canvas.stage(paper.width(), paper.height());
    canvas.allowZoom();
    if (trueSize) {
      canvas.pixelsPerUnit(size);
    }
    canvas.add(Shape.rect(paper, Colour.WHITE));
    if (picture.clear().isPresent()) {
      canvas.add(Guides.chequerboard(squares));
    }
    canvas.add(bitmap(picture, squares));
    if (easel.showsGrid() && canMarkSquares(grid)) {
      Guides.drawGrid(canvas, squares);
    }
    Guides.drawAxes(canvas, squares, easel.mirror());
    if (easel.showsCodes() && canMarkSquares(grid)) {
      drawCodes(canvas, picture, squares);
    }
    if (squares.x() >= 1 && squares.y() >= 1) {
      drawCorners(canvas, squares);
    }
    easel
        .anchor()
        .ifPresent(cell -> canvas.add(ANCHOR.at(cell.box().moved(squares.x(), squares.y()))));
    if (editable) {
      String action = easel.tool().action(easel.brush().orElseThrow().text());
      Target target =
          Target.grid(squares, grid.height(), grid.width(), "Square", action)
              .orRightClick("pick {}");
      canvas.add(easel.tool().drags() ? target.draggable() : target);
    }
    describe(canvas, picture);
  }

  static boolean canMarkSquares(Grid grid) {
    return grid.height() * grid.width() <= MARKED_SQUARES;
  }

  /** Writes each square's code on it, which tells colours apart where they look alike. */
  private static void drawCodes(Canvas canvas, Picture picture, Box squares) {
    for (int row = 0; row < picture.grid().height(); row++) {
      for (int col = 0; col < picture.grid().width(); col++) {
        Cell cell = new Cell(row, col);
        Box box = cell.box().moved(squares.x(), squares.y()).inset(0.12);
        picture
            .palette()
            .at(picture.grid().at(cell))
            .map(
                entry ->
                    Text.of(entry.text(), box, entry.ink().isDark() ? Colour.WHITE : Colour.BLACK))
            .ifPresent(canvas::add);
      }
    }
  }

  private static void drawCorners(Canvas canvas, Box squares) {
    for (int turns = 0; turns < 4; turns++) {
      double x = turns == 1 || turns == 2 ? squares.right() : squares.x() - 1;
      double y = turns >= 2 ? squares.bottom() : squares.y() - 1;
      canvas.add(CORNERS.get(turns).at(new Box(x, y, 1, 1)));
    }
  }

  private static Sprite corner(int turns, String glyphs) {
    return Sprite.of(Shape.rect(0.3, 0.96, 0.5, 0.04, MARK), Shape.rect(0.96, 0.3, 0.04, 0.5, MARK))
        .turned(turns)
        .or(Glyphs.NONE)
        .or(Glyphs.of(MARK, glyphs).plain(glyphs.replaceAll("\\S", "+")));
  }

  private static void describe(Canvas canvas, Picture picture) {
    Grid grid = picture.grid();
    int rows = Math.min(grid.height(), DESCRIBED_ROWS);
    int cols = Math.min(grid.width(), DESCRIBED_COLS);
    if (rows < grid.height() || cols < grid.width()) {
      canvas.describe("The top left " + rows + " x " + cols + " squares:");
    }
    picture.corner(rows, cols).pattern().forEach(row -> canvas.describe(row.stripTrailing()));
    canvas.describe(
        picture.palette().entries().stream()
            .limit(DESCRIBED_ROWS)
            .map(entry -> entry.text() + ":" + entry.ink().name())
            .collect(Collectors.joining(", ", "Palette: ", "")));
  }
}
