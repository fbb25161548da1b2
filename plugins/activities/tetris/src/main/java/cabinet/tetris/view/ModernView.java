package cabinet.tetris.view;

import cabinet.api.Cell;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import cabinet.tetris.rules.Board;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Grid;
import cabinet.tetris.rules.Kind;
import cabinet.tetris.rules.ModernGame;
import java.util.List;
import java.util.StringJoiner;

/** The modern game: the held piece on the left of the well, and the next five on its right. */
public final class ModernView {
  private static final List<Colour> HUES =
      List.of(
          Colour.CYAN,
          Colour.BLUE,
          Colour.ORANGE,
          Colour.YELLOW,
          Colour.GREEN,
          Colour.PURPLE,
          Colour.RED);

  /** The width beside the well, of which half a unit is its wall. */
  private static final double WING = 7.5;

  private static final double WALL = 0.5;

  /** The height that five previews need, however low the well is. */
  private static final int LEAST_HEIGHT = 18;

  private static final int FIRST_PREVIEW = 3;
  private static final int PREVIEW_PITCH = 3;
  private static final int CALLOUT = 8;
  private static final Blocks SOLID = Blocks.falling(HUES);
  private static final Blocks HOLLOW = Blocks.hollow(HUES);
  private static final Sprite SURROUND =
      Sprite.of(Shape.rect(0, 0, 1, 1, Colour.SURFACE.alpha(0.55))).or(Glyphs.NONE);
  private static final Sprite SIDE = Sprite.of().or(wall("│", "|"));
  private static final Sprite FLOOR = Sprite.of().or(wall("─", "-"));

  private final ModernGame game;
  private final Box stage;
  private final Box pit;
  private final WellView well;

  /** Creates the view of a game. */
  public ModernView(ModernGame game) {
    Board board = game.well().board();
    this.game = game;
    this.stage = new Box(0, 0, board.cols() + 2 * WING, Math.max(board.rows(), LEAST_HEIGHT));
    this.pit = new Box(WING, 0, board.cols(), board.rows());
    this.well = new WellView(game.well(), pit, HUES, " ·");
  }

  /** Returns the part that draws the well. */
  public WellView well() {
    return well;
  }

  /** Draws the game as it stands. */
  public void draw(Canvas canvas) {
    canvas.stage(stage.width(), stage.height());
    canvas.keepWhole();
    canvas.status("Modern");
    drawPanel(canvas);
    drawWalls(canvas);
    well.drawBoard(canvas);
    if (!game.well().hasOverflowed()) {
      well.drawPiece(canvas, game.well().landing(), HOLLOW);
    }
    well.drawPlay(canvas, game.score());
    drawHold(canvas);
    drawCallout(canvas);
    drawNext(canvas, pit.right() + WALL);
  }

  private void drawPanel(Canvas canvas) {
    int toward = game.well().lines() % ModernGame.LINES_A_LEVEL;
    canvas.figure("Score", game.score(), Colour.ACCENT);
    canvas.figure("Lines", game.well().lines());
    canvas.figure("Level", game.level());
    canvas.meter(
        "Next level",
        (double) toward / ModernGame.LINES_A_LEVEL,
        toward + "/" + ModernGame.LINES_A_LEVEL,
        Colour.GOOD);
  }

  private void drawWalls(Canvas canvas) {
    canvas.add(SURROUND.at(stage));
    canvas.add(SIDE.at(new Box(pit.x() - WALL, 0, WALL, pit.height())));
    canvas.add(SIDE.at(new Box(pit.right(), 0, WALL, pit.height())));
    if (pit.bottom() < stage.bottom()) {
      canvas.add(FLOOR.at(new Box(pit.x(), pit.bottom(), pit.width(), 1)));
    }
  }

  private void drawHold(Canvas canvas) {
    Kind held = game.held();
    canvas.add(Text.of("HOLD", line(0, 1), Colour.MUTED).bold());
    if (held != null) {
      drawPreview(canvas, held, line(0, FIRST_PREVIEW), game.mayHold() ? SOLID : HOLLOW);
    }
    canvas.describe("Hold: " + (held == null ? "nothing" : held));
  }

  /** What the last piece earned stays up until the next is placed. */
  private void drawCallout(Canvas canvas) {
    Clear clear = game.lastClear();
    int row = CALLOUT;
    for (String name : clear.names()) {
      canvas.add(Text.of(name, line(0, row++), clear.spin() ? Colour.PURPLE : Colour.CYAN).bold());
    }
    if (clear.points() > 0) {
      canvas.add(Text.of("+" + clear.points(), line(0, row), Colour.TEXT));
    }
  }

  private void drawNext(Canvas canvas, double left) {
    StringJoiner told = new StringJoiner(" ", "Next: ", "");
    canvas.add(Text.of("NEXT", line(left, 1), Colour.MUTED).bold());
    int row = FIRST_PREVIEW;
    for (Kind kind : game.next()) {
      drawPreview(canvas, kind, line(left, row), SOLID);
      told.add(kind.name());
      row += PREVIEW_PITCH;
    }
    canvas.describe(told.toString());
  }

  private static void drawPreview(Canvas canvas, Kind kind, Box line, Blocks blocks) {
    Grid grid = kind.grid();
    double left = line.centre().x() - grid.width() / 2.0;
    for (Cell cell : grid.cells(new Cell(0, 0))) {
      canvas.add(blocks.of(kind.letter()).at(cell.box().moved(left, line.y())));
    }
  }

  private static Box line(double left, int row) {
    return new Box(left, row, WING - WALL, 1);
  }

  private static Glyphs wall(String glyph, String plain) {
    return Glyphs.of(Colour.LINE, glyph).plain(plain).repeated();
  }
}
