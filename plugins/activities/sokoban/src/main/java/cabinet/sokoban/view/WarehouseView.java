package cabinet.sokoban.view;

import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Target;
import cabinet.api.scene.Tile;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws the stage of one level. What never moves is laid out once. */
public final class WarehouseView {
  /** With a margin, a level up to this size still fits an 80 x 23 terminal at double scale. */
  private static final int SMALL_WIDTH = 11;

  private static final int SMALL_HEIGHT = 7;

  private static final int MOST_EFFECTS = 24;

  private final Level level;
  private final int margin;
  private final List<Tile> building = new ArrayList<>();

  public WarehouseView(Level level) {
    this.level = level;
    margin = level.width() <= SMALL_WIDTH && level.height() <= SMALL_HEIGHT ? 1 : 0;
    for (int square = 0; square < level.squares(); square++) {
      lay(square);
    }
  }

  private void lay(int square) {
    int row = level.row(square);
    int col = level.col(square);
    if (level.isWall(square)) {
      place(Building.wall(!isWall(row - 1, col), !isWall(row + 1, col), row * 7 + col * 3), square);
      return;
    }
    if (level.isInside(square)) {
      place(Building.floor((row + col) % 2 == 0, isWall(row - 1, col)), square);
    }
    if (level.isSceneryBox(square)) {
      place(level.isGoal(square) ? Crates.PACKED : Crates.LOOSE, square);
    } else if (level.isGoal(square)) {
      place(Building.GOAL, square);
    }
  }

  private boolean isWall(int row, int col) {
    return row >= 0 && row < level.height() && level.isWall(level.square(row, col));
  }

  private void place(Sprite sprite, int square) {
    building.add(sprite.at(box(square)));
  }

  private Box box(int square) {
    return new Box(margin + level.col(square), margin + level.row(square), 1, 1);
  }

  public void draw(Canvas canvas, Game game, Marks marks) {
    drawPieces(canvas, game, marks);
    canvas.follow(box(game.keeper()).centre());
    Box board = new Box(margin, margin, level.width(), level.height());
    canvas.add(Target.grid(board, level.height(), level.width(), "Square", "click {}"));
  }

  private void drawPieces(Canvas canvas, Game game, Marks marks) {
    canvas.stage(level.width() + 2 * margin, level.height() + 2 * margin);
    building.forEach(canvas::add);
    marks.destinations().forEach(square -> canvas.add(destination(marks, square).at(box(square))));
    for (int i = 0; i < marks.crateCount(); i++) {
      int square = marks.crate(i);
      canvas.add(crate(marks, square).at(box(square)).named("crate " + i));
    }
    List<Sprite> layers = Keeper.layers(game.facing(), level.isGoal(game.keeper()));
    for (int i = 0; i < layers.size(); i++) {
      canvas.add(layers.get(i).at(box(game.keeper())).named("keeper " + i));
    }
  }

  private Sprite destination(Marks marks, int square) {
    if (level.isGoal(square)) {
      return Building.GOAL_IN_REACH;
    }
    return marks.isDoomed(square) ? Building.TRAP_IN_REACH : Building.IN_REACH;
  }

  private Sprite crate(Marks marks, int square) {
    if (marks.isChosen(square)) {
      return Crates.CHOSEN;
    } else if (marks.isDead(square)) {
      return Crates.DEAD;
    }
    return level.isGoal(square) ? Crates.PACKED : Crates.LOOSE;
  }

  /** A burst from each box that has come to a goal, or from all of them at the win. */
  public List<Effect> effects(Game before, Game after) {
    return Arrays.stream(after.boxes())
        .filter(square -> level.isGoal(square) && (after.isWon() || !before.hasBox(square)))
        .limit(MOST_EFFECTS)
        .mapToObj(square -> Effect.pop(box(square), Colour.GOOD))
        .toList();
  }
}
