package cabinet.tetris.view;

import cabinet.api.Cell;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Tile;
import cabinet.tetris.rules.Board;
import cabinet.tetris.rules.Kind;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.Well;
import java.util.ArrayList;
import java.util.List;

/** Draws a well at a place on the stage, one unit to a cell, and tells it in text. */
public final class WellView {
  private static final char FALLING = '@';
  private static final double RULE_WIDTH = 0.03;

  private final Well well;
  private final Box box;
  private final Tile backdrop;
  private final Blocks falling;
  private final Blocks settled;

  /**
   * Takes the hues in the order of {@link Kind#LETTERS}, and a terminal's form of an empty cell.
   */
  WellView(Well well, Box box, List<Colour> hues, String emptyCell) {
    this.well = well;
    this.box = box;
    Glyphs texture = Glyphs.of(Colour.LINE, emptyCell).on(Colour.STAGE).plain(" .").repeated();
    this.backdrop = ruled(box.width(), box.height()).or(texture).at(box);
    this.falling = Blocks.falling(hues);
    this.settled = Blocks.settled(hues);
  }

  /** Returns the flash of a row that was cleared. */
  public Effect flash(int row) {
    return Effect.flash(new Box(box.x(), box.y() + row, box.width(), 1), Colour.TEXT);
  }

  /** Draws the empty well and the settled squares. */
  void drawBoard(Canvas canvas) {
    canvas.add(backdrop);
    List<String> rows = well.board().visible();
    for (int row = 0; row < rows.size(); row++) {
      for (int col = 0; col < rows.get(row).length(); col++) {
        char letter = rows.get(row).charAt(col);
        if (letter != Board.EMPTY) {
          canvas.add(settled.of(letter).at(square(new Cell(row, col))));
        }
      }
    }
  }

  /** Draws the falling piece or, when there is none, the end of the game. */
  void drawPlay(Canvas canvas, long score) {
    Board told = well.board();
    if (well.hasOverflowed()) {
      canvas.banner("Game Over!", "Score " + score, Colour.BAD);
    } else {
      drawPiece(canvas, well.piece(), falling);
      told = told.with(well.piece(), FALLING);
      canvas.describe("Falling: " + well.piece().kind() + ", shown as " + FALLING);
    }
    for (String row : told.visible()) {
      canvas.describe(row);
    }
  }

  /** Draws as much of a piece as is in view. */
  void drawPiece(Canvas canvas, Piece piece, Blocks blocks) {
    for (Cell cell : piece.cells()) {
      if (cell.row() >= 0) {
        canvas.add(blocks.of(piece.kind().letter()).at(square(cell)));
      }
    }
  }

  private Box square(Cell cell) {
    return cell.box().moved(box.x(), box.y());
  }

  private static Sprite ruled(double cols, double rows) {
    Colour rule = Colour.LINE.alpha(0.35);
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.rect(0, 0, cols, rows, Colour.STAGE));
    for (int col = 1; col < cols; col++) {
      shapes.add(Shape.rect(col - RULE_WIDTH / 2, 0, RULE_WIDTH, rows, rule));
    }
    for (int row = 1; row < rows; row++) {
      shapes.add(Shape.rect(0, row - RULE_WIDTH / 2, cols, RULE_WIDTH, rule));
    }
    return Sprite.of(cols, rows, shapes);
  }
}
