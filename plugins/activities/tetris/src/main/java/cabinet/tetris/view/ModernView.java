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

/** The modern game: the well, and a narrow column with the held piece and the next five. */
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

  private static final double WALL = 0.5;
  private static final double WALL_LINE = 0.02;
  private static final double COLUMN = 5;

  /** The height that the held piece and five previews need, however low the well is. */
  private static final int LEAST_HEIGHT = 20;

  private static final int NEXT_TOP = 4;
  private static final int PREVIEW_PITCH = 3;
  private static final int CALLOUT_TOP = 4;
  private static final double CALLOUT_WIDTH = 6;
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
    this.pit = new Box(0, 0, board.cols(), board.rows());
    this.stage = new Box(0, 0, board.cols() + WALL + COLUMN, Math.max(board.rows(), LEAST_HEIGHT));
    this.surround = surround(stage, pit);
    this.well = new WellView(game.well(), pit, HUES, " ·");
  }

  /** Returns the part that draws the well. */
  public WellView well() {
    return well;
  }

  /** Draws the stage as it stands, perhaps with what the last piece earned written in the well. */
  public void draw(Canvas canvas, boolean withCallout) {
    canvas.stage(stage.width(), stage.height());
    canvas.keepWhole();
    surround.forEach(canvas::add);
    well.drawBoard(canvas);
    if (!game.well().isOver()) {
      well.drawPiece(canvas, game.well().landing(), HOLLOW);
      if (withCallout) {
        drawCallout(canvas);
      }
    }
    well.drawPlay(canvas, game.score());
    drawHold(canvas);
    drawNext(canvas);
  }

  /** A terminal shows the walls as lines. A window covers those with plates. */
  private static List<Node> surround(Box stage, Box pit) {
    double wall = pit.right() + WALL / 2;
    double floor = Math.min(pit.bottom() + 0.5, stage.bottom());
    List<Node> nodes = new ArrayList<>();
    nodes.add(Shape.line(wall, 0, wall, floor, WALL_LINE, Colour.LINE));
    if (floor < stage.bottom()) {
      nodes.add(Shape.line(0, floor, wall, floor, WALL_LINE, Colour.LINE));
      nodes.add(plate(new Box(0, pit.bottom(), pit.width(), stage.bottom() - pit.bottom())));
    }
    double split = NEXT_TOP - 0.4;
    nodes.add(plate(new Box(pit.right(), 0, WALL + COLUMN, split)));
    nodes.add(plate(new Box(pit.right(), split, WALL + COLUMN, stage.height() - split)));
    return nodes;
  }

  private static Tile plate(Box box) {
    Box own = new Box(0, 0, box.width(), box.height());
    Box face = new Box(0, 0, box.width(), box.height() - 0.08);
    List<Shape> shapes =
        List.of(Shape.rect(own, Colour.STAGE), Shape.rect(face, Colour.LINE.alpha(0.36)));
    return Sprite.of(box.width(), box.height(), shapes).or(Glyphs.NONE).at(box);
  }

  private void drawHold(Canvas canvas) {
    Kind held = game.held();
    drawLabel(canvas, "HOLD", 0);
    if (held != null) {
      drawPreview(canvas, held, 1, game.mayHold() ? SOLID : HOLLOW);
    }
    canvas.describe("Hold: " + (held == null ? "nothing" : held));
  }

  private void drawCallout(Canvas canvas) {
    Clear clear = game.lastClear();
    Box line = new Box(0, CALLOUT_TOP, Math.max(pit.width(), CALLOUT_WIDTH), 1);
    Colour ink = clear.spin() ? Colour.PURPLE : Colour.CYAN;
    for (String name : clear.names()) {
      canvas.add(Text.of(name, line, ink).bold());
      line = line.moved(0, 1);
    }
    if (clear.points() > 0) {
      canvas.add(Text.of("+" + clear.points(), line, Colour.TEXT).bold());
    }
  }

  private void drawNext(Canvas canvas) {
    StringJoiner told = new StringJoiner(" ", "Next: ", "");
    drawLabel(canvas, "NEXT", NEXT_TOP);
    int row = NEXT_TOP + 1;
    for (Kind kind : game.next()) {
      drawPreview(canvas, kind, row, SOLID);
      told.add(kind.name());
      row += PREVIEW_PITCH;
    }
    canvas.describe(told.toString());
  }

  private void drawLabel(Canvas canvas, String label, int row) {
    Box line = new Box(pit.right() + WALL, row + 0.15, COLUMN, 0.7);
    canvas.add(Text.of(label, line, Colour.MUTED).bold());
  }

  private void drawPreview(Canvas canvas, Kind kind, int row, Blocks blocks) {
    Grid grid = kind.grid();
    double left = pit.right() + WALL + (COLUMN - grid.width()) / 2;
    for (Cell cell : grid.cells(new Cell(0, 0))) {
      canvas.add(blocks.of(kind.letter()).at(cell.box().moved(left, row)));
    }
  }
}
