package cabinet.sokoban.view;

import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Level;

/** The figures beside the warehouse, the banner over it, and the same in words. */
public final class Panel {
  private Panel() {}

  public static void draw(Canvas canvas, Game game, Marks marks) {
    Level level = game.level();
    int boxes = level.boxCount();
    int packed = boxes - game.loose();
    canvas.figure("Moves", game.moves());
    canvas.figure("Pushes", game.pushes());
    canvas.meter(
        "On goals",
        (double) packed / boxes,
        marks.isStuck() ? "Stuck" : packed + " of " + boxes,
        marks.isStuck() ? Colour.BAD : Colour.GOOD);
    if (game.isWon()) {
      canvas.banner("Solved!", score(game), Colour.GOOD);
    }
    game.board().forEach(canvas::describe);
    marks
        .dead()
        .limit(1)
        .forEach(
            box ->
                canvas.describe(
                    "The box at " + level.row(box) + "," + level.col(box) + " is stuck."));
  }

  /** Such as "12 moves and 1 push". */
  public static String score(Game game) {
    return game.moves()
        + (game.moves() == 1 ? " move and " : " moves and ")
        + game.pushes()
        + (game.pushes() == 1 ? " push" : " pushes");
  }
}
