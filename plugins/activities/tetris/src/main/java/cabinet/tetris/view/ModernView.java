package cabinet.tetris.view;

import cabinet.api.Cell;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.tetris.rules.Board;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Grid;
import cabinet.tetris.rules.Kind;
import cabinet.tetris.rules.ModernGame;
import java.util.ArrayList;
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
  private static final double WALL_LINE = 0.02;

  /** The height that five previews need, however low the well is. */
  private static final int LEAST_HEIGHT = 18;

  private static final int FIRST_PREVIEW = 3;
  private static final int PREVIEW_PITCH = 3;
  private static final int CALLOUT = 8;
  private static final Blocks SOLID = Blocks.falling(HUES);
  private static final Blocks HOLLOW = Blocks.hollow(HUES);

  private final ModernGame game;
  private final Box stage;
  private final Box pit;
  private final List<Node> surround;
  private final WellView well;

  /** Creates the view of a game. */
  public ModernView(ModernGame game) {
    Board board = game.well().board();
    this.game = game;
    this.stage = new Box(0, 0, board.cols() + 2 * WING, Math.max(board.rows(), LEAST_HEIGHT));
    this.pit = new Box(WING, 0, board.cols(), board.rows());
    this.surround = surround(stage, pit);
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
    surround.forEach(canvas::add);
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

  /** A terminal shows the walls as lines. A window covers those with plates. */
  private static List<Node> surround(Box stage, Box pit) {
    double left = pit.x() - WALL / 2;
    double right = pit.right() + WALL / 2;
    double floor = Math.min(pit.bottom() + 0.5, stage.bottom());
    List<Node> nodes = new ArrayList<>();
    nodes.add(Shape.line(left, 0, left, floor, WALL_LINE, Colour.LINE));
    nodes.add(Shape.line(right, 0, right, floor, WALL_LINE, Colour.LINE));
    if (floor < stage.bottom()) {
      nodes.add(Shape.line(left, floor, right, floor, WALL_LINE, Colour.LINE));
      nodes.add(plate(new Box(pit.x(), pit.bottom(), pit.width(), stage.bottom() - pit.bottom())));
    }
    nodes.add(plate(new Box(0, 0, WING, stage.height())));
    nodes.add(plate(new Box(pit.right(), 0, WING, stage.height())));
    return nodes;
  }

  private static Tile plate(Box box) {
    Box own = new Box(0, 0, box.width(), box.height());
    List<Shape> shapes =
        List.of(
            Shape.rect(own, Colour.STAGE), Shape.rect(own, Colour.LINE.alpha(0.36)).rounded(0.25));
    return Sprite.of(box.width(), box.height(), shapes).or(Glyphs.NONE).at(box);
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
}
