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
  private static final int COLLAPSE_MILLIS = 160;
  private static final int BURSTS_A_ROW = 5;

  /** Rows flash no more than three times a second, however fast they are cleared. */
  private static final int FLASH_GAP_MILLIS = 334;

  private final Well well;
  private final Box box;
  private final Tile backdrop;
  private final Blocks falling;
  private final Blocks settled;
  private final List<Colour> hues;

  /** A number for each row in view, which moves down with the row so that its squares glide. */
  private final List<Integer> rowIds = new ArrayList<>();

  private int nextRowId;
  private long nextFlashAt;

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
    this.hues = hues;
    while (nextRowId < well.board().rows()) {
      rowIds.add(nextRowId++);
    }
  }

  /**
   * Notes that some rows have just been cleared, from the top down, and returns their effects: a
   * flash, and bursts in the colours of their squares.
   */
  public List<Effect> clear(List<Integer> rows, long now) {
    List<Effect> effects = new ArrayList<>();
    boolean flashes = !rows.isEmpty() && now >= nextFlashAt;
    if (flashes) {
      nextFlashAt = now + FLASH_GAP_MILLIS;
    }
    for (int row : rows) {
      if (row < 0) {
        continue;
      }
      rowIds.remove(row);
      rowIds.add(0, nextRowId++);
      if (flashes) {
        effects.add(Effect.flash(new Box(box.x(), box.y() + row, box.width(), 1), Colour.TEXT));
      }
      String letters = well.beforeClearing().visible().get(row);
      int step = Math.max(2, letters.length() / BURSTS_A_ROW);
      for (int col = row % 2; col < letters.length(); col += step) {
        Colour hue = hues.get(Kind.LETTERS.indexOf(letters.charAt(col)));
        effects.add(Effect.pop(square(new Cell(row, col)), hue));
      }
    }
    return effects;
  }

  /** Draws the empty well and the settled squares. */
  void drawBoard(Canvas canvas) {
    canvas.add(backdrop);
    List<String> rows = well.board().visible();
    for (int row = 0; row < rows.size(); row++) {
      for (int col = 0; col < rows.get(row).length(); col++) {
        char letter = rows.get(row).charAt(col);
        if (letter != Board.EMPTY) {
          Tile tile = settled.of(letter).at(square(new Cell(row, col)));
          canvas.add(tile.named(rowIds.get(row) + ":" + col, COLLAPSE_MILLIS));
        }
      }
    }
  }

  /** Draws the falling piece or, when there is none, the end of the game. */
  void drawPlay(Canvas canvas, long score) {
    Board told = well.board();
    if (well.hasOverflowed()) {
      canvas.banner("Game Over!", "Score " + score, Colour.BAD);
    } else if (!well.isOver()) {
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
