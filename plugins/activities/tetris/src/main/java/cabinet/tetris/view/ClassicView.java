package cabinet.tetris.view;

import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.tetris.rules.Board;
import cabinet.tetris.rules.ClassicGame;
import java.util.List;

/** The classic game: the well alone, in the course's hues. */
public final class ClassicView {
  private static final List<Colour> HUES =
      List.of(
          Colour.RED,
          Colour.YELLOW,
          Colour.MAGENTA,
          Colour.PINK,
          Colour.CYAN,
          Colour.GREEN,
          Colour.ORANGE);

  private final ClassicGame game;
  private final Box stage;
  private final WellView well;

  /** Creates the view of a game. */
  public ClassicView(ClassicGame game) {
    Board board = game.well().board();
    this.game = game;
    this.stage = new Box(0, 0, board.cols(), board.rows());
    this.well = new WellView(game.well(), stage, HUES, "  ");
  }

  /** Returns the part that draws the well. */
  public WellView well() {
    return well;
  }

  /** Draws the game as it stands. */
  public void draw(Canvas canvas) {
    canvas.stage(stage.width(), stage.height());
    canvas.keepWhole();
    canvas.status("Classic");
    canvas.figure("Score", game.score(), Colour.ACCENT);
    canvas.figure("Lines", game.well().lines());
    well.drawBoard(canvas);
    well.drawPlay(canvas, game.score());
  }
}
