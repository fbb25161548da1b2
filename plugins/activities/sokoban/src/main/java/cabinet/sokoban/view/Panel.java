package cabinet.sokoban.view;

import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Level;
import cabinet.sokoban.rules.Par;
import org.jspecify.annotations.Nullable;

/** The figures beside the warehouse, the banner over it, and the same in words. */
public final class Panel {
  private Panel() {}

  public static void draw(Canvas canvas, Game game, Marks marks, @Nullable Par par) {
    Level level = game.level();
    int boxes = level.boxCount();
    int packed = boxes - game.loose();
    canvas.figure("Moves", game.moves());
    canvas.figure("Pushes", game.pushes());
    if (par != null) {
      canvas.note("Par", count(par.moves(), par.pushes(), ", "), Colour.MUTED);
    }
    canvas.meter(
        "On goals",
        (double) packed / boxes,
        marks.isStuck() ? "Stuck" : packed + " of " + boxes,
        marks.isStuck() ? Colour.BAD : Colour.GOOD);
    if (game.isWon()) {
      canvas.banner("Solved!", par == null ? score(game) : par.verdict(game), Colour.GOOD);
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
    return count(game.moves(), game.pushes(), " and ");
  }

  private static String count(int moves, int pushes, String between) {
    return moves
        + (moves == 1 ? " move" : " moves")
        + between
        + pushes
        + (pushes == 1 ? " push" : " pushes");
  }
}
