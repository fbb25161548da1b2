package cabinet.sokoban.view;

import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.sokoban.rules.Game;

/** The figures beside the warehouse, the banner over it, and the same in words. */
public final class Panel {
  private Panel() {}

  public static void draw(Canvas canvas, Game game, Marks marks) {
    int boxes = game.level().boxCount();
    int packed = boxes - game.loose();
    canvas.figure("Moves", game.moves());
    canvas.figure("Pushes", game.pushes());
    canvas.meter("On goals", (double) packed / boxes, packed + " of " + boxes, Colour.GOOD);
    // There is always a note, so that the layout holds still when its words change.
    if (marks.isStuck()) {
      canvas.note("Stuck", "A crossed box can never reach a goal.", Colour.BAD);
    } else if (marks.hasChoice()) {
      canvas.note("Push", "Click a dot to push the box there.", Colour.ACCENT);
    } else {
      canvas.note("Mouse", "Click the floor to walk, or a box to push.", Colour.MUTED);
    }
    if (game.isWon()) {
      canvas.banner("Solved!", score(game), Colour.GOOD);
    }
    game.board().forEach(canvas::describe);
  }

  /** Such as "12 moves and 1 push". */
  public static String score(Game game) {
    return game.moves()
        + (game.moves() == 1 ? " move and " : " moves and ")
        + game.pushes()
        + (game.pushes() == 1 ? " push" : " pushes");
  }
}
